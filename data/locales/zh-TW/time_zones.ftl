refused-time-zone-unknown = 我不認得這個時區。請輸入你的國家或首都，例如 `日本` 或 `台北`，也可以輸入時區的英文名稱。
refused-time-zone-ambiguous = 這可能是 { $count } 個時區中的任何一個，例如 { $zones }。請輸入你要的時區或它的城市。
