refused-time-zone-unknown = Die tijdzone ken ik niet. Typ je land of de hoofdstad, zoals `België` of `Amsterdam`, of een naam als `Europe/Amsterdam`.
refused-time-zone-ambiguous = Dat kunnen { $count } tijdzones zijn, zoals { $zones }. Typ de zone die je bedoelt, of de bijbehorende stad.
