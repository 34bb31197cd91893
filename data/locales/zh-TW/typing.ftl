typed-short-forms =
    今晚=今天晚上, 明晚=明天晚上, 早上=上午, 傍晚=晚上, 禮拜=星期, 周=週, 星期天=星期日, 点=點, 點半=點30, 點整=點,
    十二點=12點, 十一點=11點, 十點=10點, 九點=9點, 八點=8點, 七點=7點, 六點=6點, 五點=5點, 四點=4點, 三點=3點, 兩點=2點, 一點=1點,
    小時後=小时后, 分鐘後=分钟后, 天後=天后, 後天=后天
typed-leads = 在
typed-hour-marks = 點, 時
typed-minute-marks = 分
typed-length-leads = 再過
typed-fillers = 這個, 這, 本, 的
typed-unclear = 下週, 下星期, 下個, 午夜, 半夜
typed-places = 臺北=Asia/Taipei, 臺灣=Asia/Taipei, 高雄=Asia/Taipei, 台中=Asia/Taipei, 北京=Asia/Shanghai
