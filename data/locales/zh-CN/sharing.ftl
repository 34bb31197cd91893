shared-car = { $first }/{ $second }
choose-car = 没座位了？和别人拼车……
do-share-car = 和 { $name } 拼车
about-sharing = { $rated ->
        [1] 你们俩都能操作。这一局将不计积分。
       *[0] 你们俩都能操作。
    }
lobby-shared = 👥 有人拼车，这一局不计积分。同车的两人都能操作。
unrated-shared = 不计积分：有人拼车。
result-got-out = 曾和 { $former } 拼车
resign-shared-question = **要下车吗？** 和你拼车的人会接着玩，你不能再上车。
do-get-out = 下车
resign-got-out = 你已经下车了。
noted-got-out = { $player } 下车了，把车留给了 { $other }。
ping-alone-in-the-car = { $who }，你在酒店大亨里拼的那辆车，现在只归你了。
refused-lobby-is-full = 四辆车都有人了。选 **和别人拼车** 就能一起玩。
refused-seat-is-free = 现在有空车了，请直接选它的颜色。
refused-no-room-in-car = 那辆车坐不下了，请换一辆。
refused-car-is-shared = 这辆车不是你一个人的，不能交出去。用 `/hotels resign` 可以下车。
refused-car-is-your-own = 这辆车现在只归你了。如果还想退出，请再用一次 `/hotels resign`。
