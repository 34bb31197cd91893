typed-short-forms =
    今晚=今天晚上, 明晚=明天晚上, 早上=上午, 傍晚=晚上, 礼拜=星期, 星期天=星期日, 周天=周日, 点半=点30, 点整=点,
    十二点=12点, 十一点=11点, 十点=10点, 九点=9点, 八点=8点, 七点=7点, 六点=6点, 五点=5点, 四点=4点, 三点=3点, 两点=2点, 一点=1点, 个小时=小时
typed-leads = 在
typed-hour-marks = 点, 时
typed-minute-marks = 分
typed-length-leads = 再过
typed-fillers = 这个, 这, 本, 的
typed-unclear = 下周, 下星期, 下个, 午夜, 半夜
typed-places = 北京=Asia/Shanghai, 北京时间=Asia/Shanghai, 中国=Asia/Shanghai, 广州=Asia/Shanghai, 深圳=Asia/Shanghai
