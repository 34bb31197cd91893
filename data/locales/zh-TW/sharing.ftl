## Two people in one car.

shared-car = { $first }＆{ $second }
choose-car = 沒位子了？和別人共乘…
do-share-car = 和 { $name } 共乘
about-sharing = { $rated ->
        [1] 兩個人都可以行動。這一局不計積分。
       *[0] 兩個人都可以行動。
    }
lobby-shared = 👥 有人共乘，這一局不計積分。同車的兩個人都可以行動。
unrated-shared = 不計積分：這一局有人共乘。
result-got-out = 曾和 { $former } 共乘
resign-shared-question = **要下車嗎？** 和你共乘的人會繼續玩，你不能再上車。
do-get-out = 下車
resign-got-out = 你已經下車了。
noted-got-out = { $player } 下車了，把車留給 { $other }。
ping-alone-in-the-car = { $who }，你在酒店大亨共乘的車，現在由你一個人開。
refused-lobby-is-full = 四輛車都有人了。選 **和別人共乘**，就能一起玩。
refused-seat-is-free = 現在有空車了，請直接選它的顏色。
refused-no-room-in-car = 那輛車坐不下了，請選別輛。
refused-car-is-shared = 這輛車不是你一個人的，不能由你放棄。用 `/hotels resign` 可以下車。
refused-car-is-your-own = 這輛車現在只剩你一個人。如果還是想離開，請再用一次 `/hotels resign`。
