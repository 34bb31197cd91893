refused-pick-first = 请先选一家酒店。
refused-not-pickable = 这家酒店不能选，请换一家。
refused-no-picks = 现在没有酒店可选。
