"""Maps and rosters of units, from spreadsheets as people save them."""
