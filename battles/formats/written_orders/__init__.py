"""Orders as people write them on paper, a line each: `Paladins C4 D5`, `Паладины: отступить Б7`.

`words` cuts a line into words, `phrases` finds every way to group them into names, verbs and
cells, and `lines` takes a line only if all the ways that make sense give the same order.
"""
