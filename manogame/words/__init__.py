"""What players read, in their language.

Every message is a whole sentence with named placeholders, worded so that a translation needs no
suffix on a name or a hole.
"""
