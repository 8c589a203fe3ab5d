"""The rules of the game, and nothing else. Read the modules in this order:

config, position           what the rules work on
dealing                    the shuffle, the deal and the first lead
seating                    who is in the game, who defends, who throws in, who leads next
room, turn                 how many cards fit, and whose turn it is
attack, defense,           for each kind of move, its list and its refusal side by side
transfer, swap
bout_end, ending           picking up, drawing, going out; the fool and the places
leaving                    what happens when a player leaves
wrong_cards, challenge     which cards on the table are wrong, and catching a cheat
legality                   every legal move, and every refusal
cheating                   which illegal moves a host may let through
effects                    what each kind of move does

What beats what is in ``_bits.beating``. ``assembly``, ``keys`` and ``move_cache`` decide no rule.
"""
