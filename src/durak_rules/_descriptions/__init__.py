"""Finding the legal moves that a player's typed text may mean. Text passes through these modules:

find_moves    asks both the exact reader and the grammar, and keeps the legal moves
grammar       turns the words of ``vocabulary`` into descriptions
matching      selects the moves that fit a description
explaining    says why none of them is legal
"""
