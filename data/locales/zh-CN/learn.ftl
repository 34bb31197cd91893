command-learn = 边玩边学：三分钟的教学局，只有自己可见
do-learn = 教程
do-play-for-real = 正式玩一局
do-start-a-game = 开一局
learn-progress = 第 { $number }/{ $steps } 步

learn-drive =
    建酒店，向对手收房费。
    你开红色的车。请点 **掷骰**。
learn-land =
    停在 **$** 格可以买地皮。
    买下 **{ hotel-boomerang }** 吧，很便宜。
learn-land-instead = 那样也行！这次我们买了{ hotel-boomerang }。
learn-find-hammer =
    空地皮赚不到钱。
    掷骰走到 **锤子**，就能建楼。
learn-build =
    能不能建，**审批骰** 说了算。
    从列表里选一项来申请。
learn-build-instead = 想等等也可以。这次我们先建了。
learn-find-door =
    批准了！你的酒店建起来了。
    还缺个入口。掷骰走到 **拱门**。
learn-entrance =
    对手停在你的 **入口** 就要付钱。
    在 ★ 上免费开一个吧。
learn-entrance-instead = 不要也可以，不过这可是免费的！
learn-facilities =
    星级越高，赚得越多。
    加上 **娱乐设施**，升到两星。
learn-facilities-instead = 以后再加也行，这次我们先加了。
learn-find-bank =
    你的酒店可以迎客了。
    前面就是 **银行**，掷骰开过去。
learn-salary =
    经过银行有 **工资**。
    趁别人还没掷骰，快领取。
learn-danger =
    蓝方在第 14 格也有入口。
    掷骰吧，千万别是 3 点。
learn-bill =
    3 点！你成了蓝方的客人。
    掷骰决定要付的 **晚数**。
learn-decline =
    两晚的房费付清了。付账要靠现金。
    这块地皮先不买：点 **结束回合**。
learn-decline-instead = 买也不亏！这次我们留着现金，后面有用。
learn-rent =
    绿方停在了你的入口！
    趁别人还没掷骰，快收 **房费**。
learn-rent-instead = 一掷骰就收不到了，所以我们先收了。
learn-auction =
    绿方付不起，只好 **拍卖** 酒店。
    出价 **{ MONEY($price) }**，压过蓝方。
learn-auction-instead = 那样也行！这次我们出了 { MONEY($price) }。
learn-bankruptcy =
    成交！绿方破产了，**留到最后的人获胜**。
    如果轮数用完，则是 **最富有的人** 获胜。最后再掷一次！
learn-won =
    ### 🏆 你赢了！
    你的现金和酒店共值 **{ MONEY($worth) }**，蓝方是 { MONEY($rival) }。
    现在用真正的骰子试试吧。

learn-pointer = 酒店大亨用按钮来玩，我不会读消息。第一次玩？请点 **教程**，或输入 `/hotels help`。
