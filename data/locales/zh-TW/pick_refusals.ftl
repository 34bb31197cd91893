## Why a pick, or a move during the picks, is refused

refused-pick-first = 請先挑選一間酒店。
refused-not-pickable = 這間酒店不能挑選，請選另一間。
refused-no-picks = 現在沒有酒店可以挑選。
