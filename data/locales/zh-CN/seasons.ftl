podium-title = ### 🏆 { $month }赛季结束
podium-next = -# 新赛季开始了，所有人的积分回到 { NUMBER(1000) }。用 `/hotels leaderboard` 查看。
podium-champion = { $month }冠军
podium-footer = 酒店大亨 · 本赛季共 { $games } 局
alt-podium = 领奖台上的金色奖杯，属于 { $month }赛季。

field-time-zone = 时区
about-time-zone = 用于锦标赛和赛季。填城市或国家即可
field-podium = 赛季
do-podium-on = 赛季结束时公布获奖名单
settings-seasons = 🕗 { $zone } · { $podium ->
        [0] 不公布获奖名单
       *[other] 赛季结束时公布获奖名单
    }

do-export-csv = 导出表格
csv-ready = 可以用任意表格软件打开。不以文字开头的名字，前面会加一个单引号，让它保持为文本。
csv-cut-short = 一次只能上传这么多，所以列表的末尾没有包含在内。
refused-export-coming = 正在导出本服务器的数据，请等它完成后再试。

choose-void = 作废本赛季的某局结果……
do-void = 作废
history-voided = `{ $number }` { $when } · 🚫 已作废：{ $players }
history-option-voided = 第 { $number } 局 · 已作废
void-question = 要永久作废第 { $number } 局吗？积分和战绩会重新计算，就当这一局没有发生过，我也会在这个频道公告。锦标赛的得分不变。
void-under-way = 正在重新计算本赛季……
void-done = 已作废。
void-told = 🚫 { $manager } 作废了第 { $number } 局。{ $count ->
        [0] 积分和战绩已恢复到那一局之前。
       *[other] 积分和战绩已连同之后的 { $count } 局重新计算。
    }
refused-cannot-void = 只能作废本赛季的结果，而且每局只能作废一次。
refused-not-a-league-manager = 只有拥有 **管理服务器** 权限的人才能作废结果或导出联赛数据。
