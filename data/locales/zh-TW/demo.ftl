## The demo's page

demo-title = 酒店大亨試玩
demo-channel = 酒店大亨
demo-viewing-as = 目前身分
demo-message = 輸入 / 使用指令
demo-send = 傳送
demo-earlier = 載入較早的訊息
demo-newer = 較新的訊息
demo-newest = 跳到最新的訊息
demo-drawing = 圖片載入中…
demo-edited = （已編輯）
demo-private = 只有你看得到
