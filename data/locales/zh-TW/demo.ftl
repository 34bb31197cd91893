## The demo's page

demo-title = 酒店大亨試玩
demo-welcome = 這是真正的機器人，在模擬的伺服器裡執行。選一個顏色、加入電腦就能開始，也可以切換「目前身分」，輪流扮演最多四位玩家。
demo-channel = 酒店大亨
demo-direct = 私訊
demo-place = 頻道
demo-viewing-as = 目前身分
demo-message = 輸入 / 使用指令
demo-commands = 指令
demo-no-command = 沒有這個名稱的指令。
demo-send = 傳送
demo-choose = 請選擇…
demo-optional = 可不填
demo-done = 完成
demo-close = 關閉
demo-download = 下載
demo-earlier = 載入較早的訊息
demo-newest = 新訊息
demo-private = 只有你看得到
demo-dismiss = 關閉訊息
demo-too-late = 那則訊息剛剛更新了，請看一下再試一次。
demo-no-answer = 機器人沒有回應，終端機上可能有原因。
demo-stopped = 試玩已經停止，請從終端機重新啟動。
