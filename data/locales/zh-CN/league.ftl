log-title = ### 对局记录 · 第 { $page }/{ $pages } 页
do-first = 最早
do-earlier = 较早
do-later = 较新
do-latest = 最新

export-ready = 这是这一局每一步的记录，玩家只用颜色表示。

history-title = ### 历史对局
history-empty = 本服务器还没有已结束的对局。用 `/hotels start` 开一局吧。
history-game = `{ $number }` { $when } · 🏆 { $player } 战胜 { $others }
history-game-unrated = `{ $number }` { $when } · 🏆 { $player } 战胜 { $others } · 不计积分
history-handed-over = { $player }（已交出座位）
history-option = 第 { $number } 局 · { $winner }
history-stopped = `{ $number }` { $when } · 🏁 提前结束，不分胜负：{ $players }
history-option-stopped = 第 { $number } 局 · 提前结束
about-game = { $turns } 回合
choose-game = 查看某一局的结果……

do-span-all = 总榜
do-span-month = 本月
do-span-champions = 历届冠军
do-previous = 上一页
do-next = 下一页
do-post = 发给大家看
refused-may-not-speak = 你不能在这个频道发消息，所以我也不能替你发。
leaderboard-title-all = ### 排行榜 · 总榜
leaderboard-title-month = ### 排行榜 · { $month }
leaderboard-title-champions = ### 历届冠军
leaderboard-empty-month = 本月还没有人上榜。每个月所有人都从 { NUMBER(1000) } 开始。
leaderboard-empty-champions = 暂时还没有。月底排第一的人就是当月冠军。
leaderboard-season = 🏆 { $month } · { $champions } · { $rating }
leaderboard-others = 另外 { $count } 人
leaderboard-own = -# 你排第 { $place } 名，积分 { $rating }
leaderboard-unplaced = -# 你还没有上榜。不开提示，和真人玩完一局就能上榜。
leaderboard-empty-all = 还没有人上榜。至少两位真人不开提示玩完的对局才计积分。
leaderboard-line = { $place } { $name } · { $rating } · { $games } 局 { $wins } 胜
league-with-leads = { $line } · { $leads } 局领先所有计积分的对手
leaderboard-explained = -# 只要名次高于其他真人，积分就会上涨，即使获胜的是电脑。
leaderboard-forgotten = 已删除数据的玩家
leaderboard-forgotten-lead = { $place } { leaderboard-forgotten } · { $rating }

stats-title = ### 🏨 { $name }
stats-none = {"**"}{ $name }** 还没有在本服务器完成过对局。
stats-games = {"**"}{ $games }** 局 **{ $wins }** 胜
stats-league = { $games ->
        [0] 还没有积分：需要在关闭提示的情况下，和真人完成一局
       *[other] 积分 **{ $rating }** · 计积分的对局 { $games } 局 { $wins } 胜
    }
stats-computers = 对阵{ $level }电脑：交手 { $met } 次，**{ $ahead }** 次名次更高
stats-favourite = 最爱的酒店：**{ $hotel }**，累计收入 { MONEY($earned) }
stats-best-night = 最大一单：向一位客人收了 **{ MONEY($amount) }**
stats-forgotten = 漏收房费：{ $count ->
        [0] 没有
       *[other] { $count } 次，每晚合计 { MONEY($nightly) }
    }
