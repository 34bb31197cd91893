refused-time-zone-unknown = 我不认识这个时区。请输入你所在的国家或其首都，比如 `中国` 或 `北京`，也可以输入时区的英文名称。
refused-time-zone-ambiguous = 符合的时区有 { $count } 个，比如 { $zones }。请输入你要的那个，或者它的城市。
