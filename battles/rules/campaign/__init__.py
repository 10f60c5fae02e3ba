"""The rules of the campaign. Start at `day.resolve`.

A mark such as §6 names a section of the rules page, in templates/campaign/reference/.
"""
