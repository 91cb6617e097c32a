## General

fault = Something went wrong on our side. Try again in a moment; a game that is running is safe.
outdated-command = That command has changed. Reload Discord and try it again.
progress-waiting = ⏳ Waiting for other work to finish…
progress-rows = ⏳ Reading your file: { $rows } rows so far…
progress-pictures = ⏳ Reading your pictures: { $done } of { $all }…
progress-words = ⏳ Building grids: { $done } of { $all } objectives…
interrupted = The bot restarted before it could answer. Your games are safe; send the command again.
slow-modal = That took too long to open. Press the button again.
slow-post = Done. It will appear in the channel in a moment.
you = You
root = root
them = Opponent
the-bot = 🤖 Tilesleuth
someone = Someone
discarded = Cancelled. Nothing has changed.
elsewhere = This server keeps its games to { $channels }. See you there!
language-name = English
# Discord's locale codes for this language, separated by spaces.
discord-locales = en-US en-GB

help =
    ### Tilesleuth
    {"**"}🔤 MagicWord**: find words through touching tiles, in two minutes.
    {"**"}🔎 FindItOut**: find the other's secret card, with yes/no questions.
    {"**"}📚 Learn**: a few new words a day.
    -# With others: `/magicword duel` or `party`, `/finditout play` or `party`. For you: `/profile`, `/preferences`, `/privacy show`.
help-support = -# Something wrong? Report it at <{ $url }>
help-no-support = -# Something wrong? Report it to whoever added the bot, who can reach its operator.
# Sixteen letters, of which the 1st, 2nd, 6th, 7th and 11th spell a word.
help-grid = P L O T E A Y E D R S N I T E G
help-target = an animal
alt-help = On the left, a grid of letters with a line through { $word }. On the right, four cards, two of them covered after: { $exchange }

refusal-gone = That game is no longer here. `/help` starts a new one.
refusal-not-yours = That is someone else's game. `/help` starts one of your own.
refusal-no-game = You have no game in this channel. Start one with `/finditout play`.
refusal-no-challenge = No challenge is waiting for you here. Post one with `/finditout play`.
refusal-busy = You already have a game in this channel. `/finditout board` shows it, and `/finditout resign` ends it.
refusal-solo-under-way = That would end your game against the bot in this channel. `/finditout board` shows it, and `/finditout resign` gives it up.
refusal-yourself = You cannot challenge yourself. Leave `opponent` empty, and anyone can accept.
refusal-bot = Bots do not play. Leave `opponent` empty, and anyone can accept.
refusal-no-round = You have no grid yet. `/magicword rush` deals one.
refusal-clock-running = Your clock is running on another grid. `/magicword grid` brings it back.
refusal-no-new-grid = You have had all the grids that this lexicon makes. Try another lexicon.
refusal-unknown-lexicon = There is no lexicon named “{ $name }”. Pick one from the list.
refusal-bad-name = A name has 1 to { $most } letters, digits, hyphens or underscores, such as french-a1.
refusal-too-many-lexicons = A server can keep { $most } lexicons. Remove one first with `/lexicon remove`.
refusal-too-many-edits = A lexicon can have { $most } added or banned words. Export it, upload the export under a new name, and go on from there.
refusal-importing = Another import is under way for this server. Try again when it has finished.
refusal-draft-gone = That preview is used up, expired, or replaced by a newer upload. `/lexicon list` shows what is in play.
refusal-not-removable = This server has no upload named “{ $name }”, and no changes to one. `/lexicon list` shows what it has.
refusal-big-spec = A specification can be { $kibibytes } KiB at most. Is that the lexicon itself?
refusal-nothing-to-set = Name something to change, such as `combo:2=6 3=10` or `accents:strip`.
refusal-daily-options = Today's board is the same for everyone. Leave the other options empty.
refusal-download = The file could not be fetched from Discord. Send it again.
refusal-big-export = Even zipped, this lexicon is more than Discord takes. The bot's operator can run `tilesleuth lexicon export`.
refusal-servers-only = That works only in a server that has the bot.
refusal-nobody-here = Nobody else is here to join you. Try that in a channel or a group, or play a stranger with `anywhere:True`.
refusal-named-stranger = `anywhere` finds you a stranger. Leave it or `opponent` empty.
refusal-stranger-set = Strangers play fresh grids, and no set. Leave `set` empty.
refusal-dms-closed = The bot cannot send you a DM, so nothing has changed. Allow DMs from a server that has it, or add it to your account, and try again.
refusal-slow-pace = A slow game takes two players in a server that has the bot, which calls them back there. Choose `live` or `blitz`.
refusal-strangers-off = This server has switched off games with strangers. You can play one in the bot's DM.
refusal-banned = The bot's operator has barred you from games with strangers. All other games are open to you.
refusal-not-built-in = “{ $name }” cannot be played across servers. Name a built-in one, such as `lexicon:en` or `deck:everyday`.
refusal-no-recording = No recorded duel is left for you to play.
refusal-party-full = This party is full, at { $most } players.
refusal-party-too-small = A party takes { $least } players. Ask someone to press **Join**.
refusal-party-under-way = This channel's party is under way. You can join the next one.
refusal-not-in-party = You are not in this party. Press **Join** first.
refusal-round-not-open = Others are still playing this round. Press **Play** again once their time is up.
refusal-needs-manage-server = That takes the Manage Server permission.
refusal-needs-manage-messages = That takes the Manage Messages permission.
refusal-closed = That is not open for play. `/magicword rush` deals a grid of your own.
refusal-answered = That challenge is no longer waiting. `/magicword duel` posts another.
refusal-rematch-waiting = Your rematch is posted, and waits for the other player.
refusal-rematch-elsewhere = Your opponent cannot see this chat. Ask for the rematch where you played.
refusal-not-played = You have not played in this one.
refusal-massive-running = This channel has a massive round already. `/massive board` shows it, and `/massive stop` closes it.
refusal-no-massive = There is no such massive round in this channel. `/massive start` opens one.
refusal-no-schedule = This channel has no schedule. `/massive schedule time:18:00` sets one.
refusal-bad-time = Give a time of day, such as 18:30 or 6pm.
refusal-bad-zone = “{ $name }” is not a time zone. Write a region and a large city, such as Europe/Paris or America/New_York.
refusal-unknown-set = There is no set named “{ $name }” for you here. `/author list` shows them, and `/author import` makes one.
refusal-not-your-set = That name belongs to someone else's set. Choose another.
refusal-other-lexicon = That set is built on the lexicon “{ $lexicon }”. Leave `lexicon` empty, or name another set.
refusal-set-in-play = That set is in a duel now. Play it alone once that is over.
refusal-set-in-test = That set is in a massive round now. Play it there, or as you like once that has closed.
refusal-set-scheduled = That set is kept for a scheduled massive round. It opens for practice once every channel that takes sets has played it.
refusal-set-changed = The set changed while this was being built. Send it again.
refusal-sheet-gone = That sheet is no longer kept, or its set has changed since. Import it again to choose its columns.
refusal-nothing-to-revise = There is nothing to revise: the class found every word, or others can still play them.
refusal-too-many-sets = You can keep { $most } sets in a server. Remove one with `/author delete`.
refusal-too-many-tasks = A set holds { $most } objectives at most. Start another for the rest.
refusal-no-such-task = The set has no such objective. Pick one from the list.
refusal-empty-wordbox = Your wordbox has no words for that. Save some from **Words** after a round, or with `/wordbox add`.
refusal-full-wordbox = Your wordbox is full, at { $most } words. Make room with `/wordbox remove`.
refusal-unknown-word = That lexicon lacks the word. Pick another `lexicon`, or give a `meaning` to save it anyway.
refusal-saved-twice = That word is saved in several lexicons: { $lexicons }. Name one as `lexicon`.
refusal-no-such-word = “{ $word }” is not in the lexicon. { $similar ->
        [none] Check its spelling, or name another `lexicon`.
       *[other] Did you mean { $similar }? Or name another `lexicon`.
    }
refusal-no-levels = The lexicon “{ $name }” gives no word a level, so it has no lessons. Pick another `lexicon`, or upload it with `level` and `meaning:en` columns.
refusal-nothing-to-learn = You have met all the words of this lexicon, and none is due today. Come back tomorrow, or try `/wordbox review`.
refusal-not-saved = That word is not in your wordbox. `/wordbox list` shows what is.
refusal-locked = 🔒 That opens at level { $level }, and you are at level { $own }. Any game earns points towards it, and an admin can open everything with `/settings locks:False`.
refusal-unknown-deck = There is no deck named “{ $name }”. Pick one from the list.
refusal-solo-deck = The bot only knows the built-in decks. Play this one with a person: `/finditout play`.
refusal-built-in-deck = That name belongs to the built-in deck. Choose another.
refusal-too-many-decks = A server can keep { $most } decks. Remove one first with `/deck remove`.
refusal-no-such-upload = This server has uploaded no deck named “{ $name }”. `/deck list` shows what it has.
refusal-no-report = That report is already dealt with. `/reports` shows the rest.
refusal-unknown-card = There is no card named “{ $name }”. Pick one from the list.
refusal-not-an-option = That is no longer one of the choices. Open `/settings` again.
refusal-too-many-channels = The list holds { $most } channels at most. Take one off, or allow them all.
refusal-queue-full = Too much slow work is waiting, so that was not done. Try again in a few minutes.
refusal-blocked-name = That name holds a blocked word. Choose another.
refusal-unknown-topic = There is no topic “{ $name }”. `tilesleuth knowledge topics` lists them.
refusal-unknown-player = No player has that id. `tilesleuth knowledge players` lists those of a topic.
refusal-not-retired = “{ $name }” is not retired. `tilesleuth deck retired` lists the pictures that are.
refusal-big-data = Even packed, your data is more than Discord takes. Ask whoever runs the bot for it.
refusal-old-move = That move took too long to arrive, and was not made.
refusal-big-study = Even zipped, this study is more than Discord takes. The bot's operator can run `tilesleuth study export`.
refusal-no-study = This server has no study. An admin can open one with `/studies open`.
refusal-unknown-study = There is no study named “{ $name }”.
refusal-several-studies = Several servers have a study of that name: { $servers }. Choose one with `--server`.
refusal-study-name-taken = People have joined the study { $name }, so it cannot be changed. Give the new one another name.
refusal-study-running = The study { $name } is still open, and a server has one at a time. `/studies close` ends it.
refusal-too-many-studies = A server can keep { $most } studies at most.
refusal-study-not-begun = The study's games start on { $day } (UTC).
refusal-study-over = The study has ended. If you took part, `/study questionnaire` and `/study leave` still work.
refusal-not-in-study = You are not in a study here. `/study join` shows the one that is open, if there is one.
refusal-not-this-study = A study has only its own games, in its own server. `/study join` there shows them.
refusal-shared-already = You have just shared that.
refusal-no-touch-page = This bot has no touch page. Its operator can switch one on with `PUBLIC_URL`.
refusal-flooding = You are sending moves faster than they can be played. That one was not made: try again in a moment.
refusal-overloaded = The bot is busy, and that move was not made. Try again in a moment.

## Buttons

button-accept = Accept
button-accept-conquer = Accept, with conquer
button-lesson = Words
button-lesson-round = Words of round { $round }
button-my-words = My words
button-next = Next
button-previous = Previous
button-rank = My rank
button-review = Review
button-save = Save “{ $word }”
button-share = Share
button-again = Play again
button-back = Back
button-board = Board
button-cancel = Cancel
button-confirm = Confirm
button-decline = Decline
button-done = Done
button-finish = Finish
button-guess = Guess
button-meanings = Meanings
button-mend = Edit my question
button-play = Play
button-rematch = Rematch
button-revise = Make a revision set
button-resign = Resign
button-try = Try it
button-solo = Play the bot
button-daily-board = Today's board
button-anywhere = Look again
button-recording = Play a recording
button-offer-block = Block or report
button-block = Block
button-block-and-report = Block and report
button-invert = Invert
button-join = Join
button-start = Start
button-leave = Leave
button-return = I am back
button-scores = Scores
button-touch = Touch
button-offer-touch = Play by touch
button-projector = Open the ranks
button-challenge = Challenge someone
button-history = History
button-hint = Hint
button-fits = It fits
button-misfits = It does not
button-skip = Skip
button-profile = Profile
button-leaderboard = Leaderboard
button-consent = Share my turns with research
button-agree = I agree
button-refuse = No, thanks
button-read-on = Read on
button-questionnaire = Questionnaire
button-comment = Add a comment
button-look-again = Look again
button-revoke = Stop sharing
button-export = Get my data
button-erase = Delete my data
button-try-finditout = Play FindItOut
button-try-magicword = Play MagicWord
button-learn = Learn words
button-hint-letter = Hint: a letter
button-hint-path = Hint: the path
button-next-grid = Next grid
button-more-lesson = One more lesson
button-yesterday = Yesterday's words
button-words = Type words
button-isa = Is a…
button-hasa = Has…
button-hasproperty = Is…
button-usedfor = For…
button-capableof = Can…
button-madeof = Made of…
button-partof = Part of…
button-atlocation = Found at…
select-trace = Show a word on the grid
select-lexicon = Pick a language
select-section = More words…
select-save = Save a word to your wordbox
select-question = Pick a question
select-report = Report a false reply
select-dismiss = Dismiss a report
select-setting = Change a setting
select-value = Choose
select-cards = Cards { $first } to { $last }
select-leaderboard = Your other boards
select-word-column = Take the words from another column
select-clue-column = Take the clues from another column
select-no-clues = None: use the lexicon's meanings

## FindItOut

question-isa = Is your object { $lead ->
        [a] a { $target }
        [an] an { $target }
       *[none] { $target }
    }?
question-hasa = Does your object have { $lead ->
        [a] a { $target }
        [an] an { $target }
       *[none] { $target }
    }?
question-hasproperty = Is your object { $target }?
question-usedfor = Can your object be used { $lead ->
        [own] { $target }
       *[none] for { $target }
    }?
question-capableof = Can your object { $target }?
question-madeof = Is your object made { $lead ->
        [own] { $target }
       *[none] of { $target }
    }?
question-partof = Is your object part { $lead ->
        [a] of a { $target }
        [an] of an { $target }
        [own] { $target }
       *[none] of { $target }
    }?
question-atlocation = Can your object be found { $lead ->
        [own] { $target }
       *[none] at { $target }
    }?
examples-isa = an animal, a tool, food
examples-hasa = legs, a handle, wheels
examples-hasproperty = alive, soft, heavy
examples-usedfor = cooking, travel, sport
examples-capableof = fly, swim, make noise
examples-madeof = metal, wood, plastic
examples-partof = a meal, a house, an outfit
examples-atlocation = home, a farm, the beach
reply-yes = Yes
reply-no = No
reply-maybe = Maybe
reply-unclear = Not clear
ask-title = Ask a yes/no question
ask-placeholder = { $examples }… (up to { $most } words)

challenge =
    ### 🔎 FindItOut
    { $named ->
        [1] { $host } challenges { $guest }!
       *[0] { $host } is looking for an opponent. Anyone can accept!
    } Find the other's secret card first, with yes/no questions.
challenge-terms = -# { $cards } cards of “{ $deck }” · difficulty { $difficulty } · { $pace ->
        [blitz] 30 seconds
        [slow] a day
       *[live] 90 seconds
    } a move · expires { $until }
table-playing =
    ### 🔎 FindItOut
    { $host } (**{ $host_left }** left) against { $guest } (**{ $guest_left }** left)
table-turn = Turn { $turn }: { $asker } asks. Players, **Board** shows your cards.
history-late = ⏰ { $player } ran out of time.
history-reported = 🚩 reported
history-title = ### The questions so far
history-empty = Nobody has asked anything yet.
nudge-bonus = { $player }, the game is over, but you have a bonus guess. Time runs out { $deadline }.
nudge-start = { $player }, your game against { $opponent } is ready. Open your board to start the clock.
nudge-move = { $player }, it is your move against { $opponent }. Time runs out { $deadline }.
no-game = 🔎 { $ending ->
        [declined] { $guest } declined { $host }'s challenge.
        [withdrawn] { $host } took their challenge back.
        [abandoned] The game between { $host } and { $guest } never started, since a board stayed unopened.
       *[unanswered] { $host }'s challenge expired.
    }
ending-title = ### { $reader ->
        [winner] 🏆 You win!
        [loser] { $winner } wins this one
       *[channel] 🏆 { $winner } wins FindItOut!
    }
ending-how = { $how ->
        [right] { $winner } guessed **{ $guess }**, and was right.
        [guessed] { $loser } guessed **{ $guess }**, and was wrong.
        [resigned] { $loser } resigned.
       *[forfeited] { $loser } ran out of time three times.
    }
ending-secret = { $player } had **{ $card }**
ending-bonus = { $player }'s bonus guess was **{ $card }**: { $right ->
        [1] right!
       *[0] wrong.
    }
ending-bonus-open = { $player } has a bonus guess, so the winner's card stays hidden from them. It is shown { $until } at the latest.
ending-gave = 🧠 { $count ->
        [0] Cards that you cover after a Yes or No teach the bot about everyday things.
        [one] Your flips gave **1** piece of everyday knowledge. See `/knowledge about`.
       *[other] Your flips gave **{ $count }** pieces of everyday knowledge. See `/knowledge about`.
    }
ending-unranked = -# Games against the bot earn experience, up to { $most } a day, and no points.
ending-daily = 📅 Today's board took you **{ $questions }** { $questions ->
        [one] question
       *[other] questions
    }: number { $rank } of { $players } so far.
ending-daily-missed = 📅 You did not find the card of today's board. There is a new one tomorrow.
ending-consent = -# If you share, your past and future turns may go to researchers, without your name. You can stop at any time.
caption-hint = For a hint
caption-winner = Winner's card
caption-loser = Runner-up's card

board-secret = Your card: **{ $card }**
board-left = Cards left: you **{ $mine }**, { $opponent } **{ $theirs }**
board-clock = ⏱ { $deadline }{ $last_chance ->
        [1] {" "}(one more time-out loses)
       *[0] {""}
    }
board-no-clock = the clock waits for them
board-pictures = -# Pictures only illustrate. Ask about the thing, not its drawing.
task-ask = { $state ->
        [last]
            ### One suspect left!
            Press **Guess** to name it.
        [stuck]
            ### Time to guess
            The bot knows no question that tells your open cards apart.
        [solo]
            ### Your turn: ask a question
            Pick one from the list.
        [tips]
            ### Your turn: ask a question
            Pick how it starts, or a 💡 ready one.
       *[open]
            ### Your turn: ask a question
            Pick how it starts.
    }
task-hinted = 💡 It is not **{ $card }**, which is now covered.
task-judge =
    ### Does this picture fit “{ $card }”?
    Tell us, and a wrong card is covered for you. You have one hint a game.
task-proof = **Confirm** sends this question.
task-misspelt = “{ $word }” is not in the dictionary. { $count ->
        [0] {""}
       *[other] Did you mean **{ $near }**?{" "}
    }**Confirm** sends it anyway.
task-bonus =
    ### Bonus guess
    Which card did { $opponent } have?
task-mend =
    ### That question was not sent
    { $reason }
task-guess = ### Which card does { $opponent } have?
task-must-guess = ### No questions left: pick a card to guess
task-confirm =
    ### Guess “{ $card }”?
    { $bonus ->
        [1] A wrong one costs nothing.
       *[0] If you are right you win, and if not you lose.
    }
task-confirm-own =
    ### “{ $card }” is your own card
    Your opponent's is always another one, so this guess is sure to be wrong.
task-resign =
    ### Resign this game?
    Your opponent will win.
task-reply =
    ### { $question }
    { $opponent } asks this about your card. Answer truthfully.{ $vague_replies ->
        [3] {""}
       *[other] {" "}(Maybe and Not clear: { $vague_replies } left.)
    }
task-flip =
    ### { $question } { $reply }!
    Cover the cards for which the answer is { $answer ->
        [yes] **no**
       *[no] **yes**
    }, then press **Done**.
task-await-question = ### { $opponent } is thinking of a question…
task-await-reply =
    ### Waiting for { $opponent } to answer…
    You asked: { $question }
task-await-flips =
    ### { $opponent } is covering cards…
    { $question } You said **{ $reply }**. You ask next.
alt-board = Your board: { $cards }
alt-card = { $number } { $name }{ $covered ->
        [1] {" "}(covered)
       *[0] {""}
    }

game-small-deck = The deck has too few cards for that board. Ask for fewer.
game-own-challenge = That is your own challenge. Someone else has to accept it.
game-not-accepted = The challenge has not been accepted yet. The boards come once it is.
game-started = That game has already started. `/finditout board` shows your board.
game-over = That game is over. `/finditout play` starts another.
game-stale = That button is from an earlier turn. `/finditout board` shows where the game stands.
game-not-your-turn = It is your opponent's move. Your board will update by itself.
game-time-to-ask = It is your turn to ask or guess. `/finditout board` shows your board.
game-time-to-reply = Answer your opponent's question first. `/finditout board` shows it.
game-time-to-flip = Cover the cards that the answer rules out, then press **Done**, or use `/finditout flip done:True`.
game-must-guess = There are no questions left, so you must guess.
game-no-vague-replies = You have used up Maybe and Not clear for this game. Answer Yes or No.
game-no-hint = There is no hint to be had: you get one a game, while several cards are in question.
game-left-out = This study's games leave that out.
game-locked = 🔒 That kind of question opens at level { $level }. Any game earns points towards it, and an admin can open everything with `/settings locks:False`.
game-not-offered = At this difficulty each turn offers only some kinds of question. `/finditout board` shows which.
game-not-known = The bot only answers the questions in its list. `/finditout board` shows them.
game-not-reportable = That reply cannot be reported, or has been already.
game-unknown-card = “{ $card }” is not on your board, so nothing changed. Give names, or numbers from 1 to { $most }.
game-no-target = Name something to ask about, such as “a tail”.
game-too-many-words = Keep it short: { $most } words at most, not counting “a”, “the” or “in”.
game-sign = Use only letters, digits, hyphens and apostrophes, without “{ $sign }”.
game-offensive = Keep it friendly, and ask in other words.
game-not-in-dictionary = With a stranger, each word must be in the dictionary. Check the spelling, or ask in other words.
game-not-now = That is not your move now. `/finditout board` shows what is.
game-too-early = Wait for the first Yes or No before you guess.

## Grammar: lower-case words between spaces, which players never see

# Articles and prepositions do not count towards a question's length. Write an elided one with its apostrophe.
grammar-articles = a an the some
grammar-prepositions = at in on to for of from inside near under with
# Nouns that take no article.
grammar-mass-nouns = fur hair skin wool teeth feet food water clothing furniture equipment nature
# Contractions applied to a question, each as “words: contraction”, separated by commas.
grammar-contractions = can not: cannot
# Leading words that facts leave out: `inside` before a place, `purpose` before a use or an ability.
grammar-inside = in at inside within
grammar-purpose = to for
# The remaining lists detect questions about a card's spelling or its place on the board, which make no facts.
grammar-spelling = syllable syllables vowel vowels consonant consonants spelled spelt spelling rhyme rhymes rhyming alphabet alphabetical alphabetically plural singular noun verb adjective word initial
grammar-letters = letter letters ltr character characters name
grammar-counts = one two three four five six seven eight nine ten eleven twelve first second third fourth fifth last double many few more less fewer even odd long short same number
grammar-edges = start starts starting begin begins beginning end ends ending first last contain contains containing double
grammar-sides = left right top bottom upper lower middle center centre leftmost rightmost
grammar-lines = row column card position
grammar-board = half side corner board grid screen facing

## Decks, reports and knowledge

deck-draft =
    ### Preview of “{ $name }”
    { $replaces ->
        [1] **Confirm** puts it in place of the deck that has this name now.
       *[0] **Confirm** puts it into play.
    }
deck-counts = Cards: { $cards } · pictures: { $pictures } · with a definition: { $defined } · with related cards: { $related } · language: { $language }
deck-flaws = ⚠️ Left out ({ $count }):
deck-merged = Cards with several pictures ({ $count }):
deck-merged-card = “{ $card }” is merged from { $files }
deck-garbled = File names that are not UTF-8 may be garbled ({ $count }), such as “{ $file }”. Name their encoding with `{ $dashes }encoding`, such as ibm866 for Russian Windows, or zip them again with 7-Zip and its parameter cu=on.
deck-imported = ✅ It is ready for everyone here: `/finditout play deck:{ $name }`
deck-removed = ✅ The deck “{ $name }” is removed. Games that use it go on.
deck-list = ### Decks in this server
deck-listing = - `{ $name }`: { $cards } cards, language { $language } { $built_in ->
        [1] (built in)
       *[0] (uploaded)
    }
pack-not-zip = That is not a zip, or it is damaged or locked with a password. Zip the pictures and send that.
pack-damaged-file = “{ $file }” is damaged or locked with a password. Zip the pictures again, without one.
pack-unsafe-path = “{ $file }” points outside the zip, so nothing is read. Zip the pictures again from their own folder.
pack-too-large = “{ $file }” unpacks past the limit of { $mebibytes } MiB, so nothing is read. Use smaller pictures.
pack-too-many = A deck has { $most } cards at most. Split it in two.
pack-too-many-pixels = The pictures have over { $megapixels } megapixels in all, so nothing is read. Scale them down: a card needs only 176 pixels a side.
pack-too-much-kept = Even scaled down, the pictures take over { $mebibytes } MiB. Use fewer.
pack-too-few = A deck needs { $least } cards, each with a PNG, JPEG, WebP or GIF picture. Usable pictures: { $pictures } · cards that they make: { $count }.
pack-several-tables = The zip holds several tables ({ $files }). Keep one.
pack-language = “{ $value }” is not a language code. Write one such as en, fr or es.
pack-several-languages = The table names two languages, { $first } and { $other }. A deck has one.
pack-table = The table “{ $file }” cannot be read.
flaw-not-picture = it is not a PNG, JPEG, WebP or GIF picture, or it is damaged
flaw-heic = HEIC and AVIF pictures cannot be read; export them as JPEG
flaw-unnamed = its name is a camera's or a number; rename it, put it in a folder named for its card, or list it in a table
flaw-unused-file = taken for notes, and not for the table of cards
flaw-unreadable-text = it is no table of cards, or is not UTF-8 and needs `{ $dashes }encoding`
flaw-huge-picture = it is over { $side } pixels on a side, or over { $megapixels } megapixels
flaw-blocked = its name holds a blocked word
flaw-extra-picture = its card has { $most } pictures already
flaw-bad-name = a card's name has a letter, no comma, and { $most } characters at most
flaw-no-picture = it has no picture
flaw-repeated = an earlier row has the same name
flaw-unknown-related = its related card “{ $card }” is not in the deck
flaw-unused-column = this column is not used
flaw-title = taken for a title

reports-none = ✅ There are no reports of false replies.
reports-title = ### 🚩 Reported replies
reports-accused = - { $player }: reports **{ $reports }**, from { $reporters ->
        [one] 1 player
       *[other] { $reporters } players
    }
reports-newest = The newest follow. A reported turn teaches the bot nothing until it is dismissed.
reports-case = -# { $number }. { $player } had **{ $card }**: { $exchange }

knowledge-about = ### 🧠 What players say of “{ $card }”
knowledge-compare = ### 🧠 What tells “{ $first }” from “{ $second }”
knowledge-key = -# ⭐ Several players agree. The rest need a second opinion: ask them in a game.
knowledge-nothing = Nothing yet. Each card that you cover in a game teaches the bot a little.
knowledge-stats =
    ### 🧠 What players have taught the bot
    - Questions answered: **{ $turns }**
    - Judgements of cards: **{ $assertions }**
    - Confident facts: **{ $confident }**
    - Likely facts: **{ $likely }**
    - Facts that you had a part in: **{ $own }**

## Privacy

privacy-first-game = -# 🔒 We keep your games under your Discord id, and learn everyday facts from FindItOut. Researchers get your turns only if you opt in. More: `/privacy show`
privacy =
    ### 🔒 Your data
    - The bot keeps your Discord id, your games, words, points, sets and wordbox, and the name that you had in a game with others. It cannot read your messages.
    - Your questions, replies and flips in FindItOut become everyday facts, which name nobody.
    - A server's moderators can see your words in its massive rounds, and your replies that were reported.
    - A server's data is deleted 30 days after it removes the bot. What you play elsewhere goes 180 days after you last do.
privacy-shares = { $on ->
        [1] ✅ **You share.** The turns in which you asked, past and future, may go to researchers under a pseudonym. Stopping keeps them out of all later exports.
       *[0] **You do not share.** No export for researchers holds the turns in which you asked, but for the games of a study that you join.
    }
privacy-policy = -# The full policy: <{ $url }>
privacy-exported = Here is what the bot keeps about you, but for strangers' blocks and reports. A game of FindItOut joins it once it is over.
privacy-warning =
    ### Delete all your data?
    You forfeit your running games, and lose your points, levels, sets, wordbox, preferences and blocks everywhere. This cannot be undone.
privacy-erased = ✅ Your data is deleted. If you play again, you start afresh.

## Progress

news-points = ⭐ **{ $signed } { $points ->
        [one] point
       *[other] points
    }**
news-experience = ⭐ **+{ $experience } experience**
news-streak = winning streak ×{ $multiplier }
news-level = level { $level }, { $missing } to the next
news-days = 🔥 { $days } days in a row
news-unlocked = 🔓 Now open in FindItOut: { $what }.
unlocks = { $level ->
        [2] “Found at…” questions, and difficulty up to 0.6
        [3] “Part of…” questions, and boards of 24 cards
        [4] every difficulty
       *[5] boards of 32 cards
    }
achievement-level = Level { $count }
achievement-quick-win = Won within { $count } turns
achievement-games = { $count } games played
achievement-days = { $count } days in a row
achievement-combo = A combo of { $count }
achievement-long-word = A word of { $count } letters
achievement-languages = { $count } languages played
profile = **{ $name }** is at level { $level }, with { $finditout } { $finditout ->
        [one] point
       *[other] points
    } in FindItOut and { $magicword } in MagicWord.
profile-next = -# Level { $level } opens { $what }.
profile-level = Level
profile-wins = Wins
profile-days = Days in a row
profile-rounds = Rounds
profile-combo = Best combo
leaderboard-own = Your rank: **{ $rank }**, with { $points } { $points ->
        [one] point
       *[other] points
    }.
leaderboard-absent = You have no points here yet. One game puts you on the board.
leaderboard-away = Leaderboards belong to servers that have the bot. These are your own points from elsewhere.
leaderboard-others = -# Your points of all time on other boards: { $boards }

## Settings

settings-title = ### ⚙️ Settings
settings-lacking = ⚠️ In this channel the bot lacks **{ $permissions }**, so some messages will not arrive. Grant that under Edit Channel, Permissions.
settings-allow = Allow this channel
settings-disallow = Take channel ({ $place }) off the list
settings-unset = { $setting ->
        [channels] All channels
        [language] As the server is in Discord
       *[other] As the rest of the server
    }
settings-locks = { $on ->
        [true] On
       *[false] Off: everything is open
    }
setting-channels = Channels
setting-language = Language
setting-time-zone = Time zone
setting-lexicon = Lexicon
setting-lexicon-here = Lexicon in this channel
setting-deck = Deck
setting-deck-here = Deck in this channel
setting-pace = Pace
setting-word-limit = Word limit
setting-locks = Level locks
setting-strangers = Games with strangers
about-channels = Where games can start, threads included. To add a channel, open `/settings` in it.
about-language = The language of what everyone reads. Private screens follow each player's own.
about-time-zone = Where a day starts, for streaks and rounds
about-lexicon = The lexicon that MagicWord uses when none is named.
about-lexicon-here = The lexicon that MagicWord uses in this channel when none is named.
about-deck = The deck that FindItOut uses when none is named. Questions are in its language.
about-deck-here = The deck that FindItOut uses in this channel when none is named.
about-pace = How long a move of FindItOut may take, unless the challenger says.
about-word-limit = How many words may end a question, articles aside.
about-locks = Whether levels must open kinds of question, larger boards and higher difficulties.
about-strangers = Whether `anywhere:True` may pair members with players from elsewhere, under made-up names.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
on-or-off = { $on ->
        [1] On
       *[0] Off
    }
preferences =
    ### ⚙️ Your preferences
    - Text only, with no pictures: **{ $text_only }**
    - Time zone: **`{ $zone }`**{ $chosen ->
        [1] {""}
       *[0] {" "}(your latest server's, or else UTC)
    }
    - A DM when a game waits for you: **{ $moves }**
    - A DM at 18:00 when your lesson is due: **{ $lessons }**
    -# The options of `/preferences` change them, wherever you play.
dm-greeting = 🔔 Your reminders will come here. `/preferences` stops them.
dm-lesson = 📚 Today's lesson is waiting for you. `/preferences dm_lessons:False` stops these reminders.

## MagicWord

rush-ready =
    ### 🔤 MagicWord · { $title }
    Find as many words as you can in **{ $seconds } seconds**.
    - Each tile touches the one before, diagonals too, and counts once in a word.
    - Words have { $least } letters or more, and longer ones pay more.
    - Forms of one word in a row (play, plays, played) make a **combo**.
    Send several at once, with `/w cat cats` or **Type words**.
rush-go =
    ### Go!
    Send words with `/w cat cats` or **Type words**.
rush-running = **Score: { $score }** · { $words ->
        [one] 1 word
       *[other] { $words } words
    } · ⏱ ends { $ends }
rush-closing = **Score: { $score }** · ⏱ Time is up! Counting the last words…
rush-combo = 🔥 { $length ->
        [1] Combo chance
       *[other] Combo ×{ $length }
    } on the { $label } **{ $root }**: { $more ->
        [0] you have all its forms here!
        [one] 1 more form is here.
       *[other] { $more } more forms are here.
    }{ $bonus ->
        [0] {""}
       *[other] { $more ->
            [0] {""}
           *[other] {" "}The next pays **+{ $bonus }**.
        }
    }
rush-over =
    ### 🏁 Round over · { $title }
    {"**"}Score: { $score }**
rush-goal = { $bar } { $left ->
        [0] 🎯 Goal reached! Words: **{ $words }**, for a goal of { $goal }.
       *[other] Words: **{ $words }** of your goal of { $goal }.
    }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}Best combo: ×{ $run }.
    }
rush-missed =
    Worth learning from this grid:
    { $lines }
words-title = { $seconds } seconds left · Score: { $score }
words-label = Your words, between spaces
verdict-scored = ✅ **{ $word }** +{ $total } ({ $letters } letters + { $length } length + { $combo } combo{ $extras })
verdict-rarity = {" "}+ { $rarity } rarity
verdict-twist = {" "}+ { $twist } bonus
verdict-found = ✅ **{ $word }**
verdict-too-fast = ✋ Too fast! You have about one try a second, wrong ones included. Wait a moment and send the rest again, from “{ $word }”.
verdict-not-a-word = ❌ { $word }: not a word
verdict-not-on-grid = ❌ { $word }: not on the grid
verdict-too-short = ❌ { $word }: too short, it takes { $least } letters
verdict-found-already = 🔁 { $word }: found already
verdict-too-late = ⏰ { $word }: too late
verdict-skipped = ✋ One message plays { $most } words. Send the rest again, from “{ $word }”.
alt-grid = A grid of letters, row by row: { $rows }
attempt-not-started = Press **Play** first. `/magicword grid` brings the button back.
attempt-expired = This grid waited too long. `/magicword rush` deals a new one.
attempt-no-words = Send at least one word, such as `/w cat cats`.
generator-too-few-words = This lexicon has too few words to fill a grid.
generator-clash = These words do not fit on one grid together: { $words }.

rush-twist = 🎯 **+{ $bonus }** for each word that { $what }
twist-ends-in = ends in **-{ $text }**
twist-starts-with = starts with **{ $text }-**
twist-long = has **{ $letters } letters** or more
rush-sealed = -# Others can still play this grid, so its answers wait under **Words** until it closes.
rush-round = Round { $round } of { $rounds }.{ $more ->
        [0] {""}
       *[other] {" "}**Play** starts the next when you are ready.
    }{ $ranked ->
        [0] {" "}Unranked: this set is not published, or you wrote this grid, have seen it before, or were taken off the board.
       *[1] {""}
    }
conquer-ready =
    ### 🚩 Conquer · { $title }
    Meet { $count ->
        [one] **1 objective**
       *[other] **{ $count } objectives**
    } as fast as you can, within { $minutes } minutes.
    - Each tile touches the one before, diagonals too, and counts once in a word.
    - Meet them all for a speed bonus, or give up with **Finish**.
    Send words with `/w cat cats` or **Type words**.
conquer-over = { $left ->
        [0] Conquered in { $seconds } { $seconds ->
            [one] second
           *[other] seconds
        }, with a bonus for speed!
       *[other] You met { $met } of { $count } { $count ->
            [one] objective
           *[other] objectives
        }.
    }
goal-clue = { $clue } ({ $letters } letters, { $start })
goal-clue-unhinted = { $clue } ({ $letters } letters)
goal-combo = A combo of { $needed } forms of one root ({ $done }/{ $needed })
goal-features = { $needed } × { $features } ({ $done }/{ $needed })

## Contests

lobby =
    ### { $format ->
        [daily] 📅 Today's grid
        [world] 🌍 The world's grid
        [duel] ⚔️ Duel
       *[alone] 🚩 Conquer
    } · { $title }
    { $format ->
        [daily] One grid for the whole server, and one attempt of two minutes. It closes { $until }.
        [world] One grid for everyone everywhere, and one attempt of two minutes. It closes { $until }.
        [duel] You have played { $started } of { $rounds } rounds. Play each when you like.
       *[alone] Grids: { $rounds }. On each, meet the objectives as fast as you can.
    }
    Trace words through touching tiles, and send them with `/w cat cats`. **Play** starts your clock.
massive-open =
    ### 📣 MagicWord for everyone · { $title }
    { $rounds ->
        [one] One grid
       *[other] { $rounds } grids
    }, the same for all: { $mode ->
        [conquer] meet the objectives as fast as you can.
       *[rush] find words through touching tiles for two minutes.
    } { $open ->
        [1] **Play** starts your own clock. Closes { $until }.
       *[0] Closed: the last clocks are running out.
    }
massive-players = -# { $players ->
        [0] Nobody is on the board.
        [one] 1 player
       *[other] { $players } players
    }{ $more ->
        [0] {""}
       *[other] , { $more } of them further down
    }
massive-over = ### 🏆 Final standings · { $title }
massive-best = Best words: { $words }
massive-unfound = Nobody found: { $words }
massive-hardest = Hardest words: { $words }
massive-season =
    Season so far:
    { $lines }
massive-stopped = The massive round is closing, and its podium will follow in a moment.
massive-removed = { $player } is off this massive round's board, and loses the points, experience and streak day that it earned them.
massive-results = Here are the results, a row for each player and round.{ $sealed ->
        [1] {" "}The words are left out until the massive round closes.
       *[0] {""}
    }
results-words =
    `words.csv` has the class's words ({ $count }), from the hardest:
    { $lines }
results-word = - **{ $word }**: found by { $found } of { $players }{ $tries ->
        [0] {""}
       *[other] {" "}· tried: { $wrong }
    }
results-chart = Share who found each word · commonest wrong try
schedule =
    ### 📅 This channel's massive rounds
    They open { $days } at { $time } in `{ $zone }`, for { $minutes } minutes.
    The next opens { $next }, on { $at }.
schedule-next-set = It takes the set `{ $set }`, which is sealed until then.
schedule-next-grids = It has fresh grids ({ $rounds }) of “{ $lexicon }”.{ $sets ->
        [1] {" "}No published set is left to take.
       *[0] {""}
    }
schedule-role = It mentions { $role }.
schedule-silent-role = ⚠️ { $role } cannot be mentioned, so nobody will be notified. In the role's settings, allow anyone to mention it.
schedule-skipped = ⚠️ The round of { $at } was skipped: { $reason }.
schedule-hint = -# `/massive schedule` alone shows this again, and `repeat:off` ends the season.
schedule-not-permitted =
    The schedule is not set.
    { $warning }
schedule-off = The schedule is off, and its season is over. A massive round that is open stays so.
skipped-another-open = another massive round was open here
skipped-offline = the bot was offline for all of it
skipped-no-lexicon = there is no lexicon “{ $name }” any more
skipped-no-grid = its grids could not be made
alt-podium = The podium: { $winners }
rank =
    ### { $title }
    { $rank ->
        [0] You are unranked
       *[other] Your rank: **{ $rank }** of { $players }
    }, with { $score } { $score ->
        [one] point
       *[other] points
    }.
rank-season = Over the season: **{ $rank }**, with { $score } { $score ->
        [one] point
       *[other] points
    }.
share = 📅 { $player } scored **{ $score }** with { $words ->
        [one] 1 word
       *[other] { $words } words
    } in { $title }{ $rank ->
        [0] .
       *[other] : number { $rank } of { $players } so far.
    } Can you beat it?
duel-challenge =
    ### ⚔️ MagicWord duel · { $title }
    { $named ->
        [1] { $host } challenges { $guest }!
       *[0] { $host } is looking for a duel. Anyone can accept!
    } You both get the same grids, and play each when you like.
    -# { $planned ->
        [3] 3 rounds of conquer
        [2] Rounds 1 and 2 are conquer; chance picks round 3
       *[other] Round 1 is { $mode }; accepting picks round 2, and chance round 3
    } · expires { $until }
duel-versus =
    ### ⚔️ MagicWord duel · { $title }
    { $host } **{ $first }** – **{ $second }** { $guest }
duel-round = Round { $round }: { $first } – { $second }
duel-comparison = -# Both found { $shared } · only { $host }: { $mine } · only { $guest }: { $theirs }
duel-open = -# **Play** starts your next round. If nobody plays, it ends { $until }, and whoever has played fewer rounds forfeits.
duel-won = 🏆 { $winner } wins{ $forfeit ->
        [1] {" "}by forfeit.
       *[0] !
    }
duel-unranked = It is unranked, since a player knew these grids.
duel-drawn = Nobody wins this one.
duel-off = ⚔️ { $host }'s challenge { $status ->
        [unanswered] expired
       *[declined] was called off
    }. `/magicword duel` starts another.
duel-declined = The challenge is off.
duel-call = { $player }, it is your go against { $opponent }: round { $round }. The duel lapses { $until }.
duel-call-over = { $player }, your duel with { $opponent } is over: **{ $mine }** – **{ $theirs }**. { $verdict }
duel-recorded = -# 📼 Your opponent's rounds are recorded from an earlier duel.
world-percentile = { $others ->
        [0] 🌍 You are the first in the world to finish this grid.
       *[other] 🌍 You beat **{ $percent }%** of the world's other players ({ $others } so far).
    }
world-caption = { $others ->
        [0] First in the world to play
       *[other] Better than { $percent }% of the world
    }
stranger-names = Otter Heron Badger Lynx Robin Walrus Gecko Puffin Beaver Falcon Koala Marmot Panda Salmon Toucan Zebra
stranger-waiting =
    ### 🌍 Looking for a stranger…
    You will see each other under made-up names. If nobody comes, you get something else to play { $until }.
stranger-waited =
    ### 🌍 Nobody has come yet
    { $offer } Or wait: the search ends { $until }.
stranger-offer-bot = You can play the bot instead.
stranger-offer-recording = You can play against a stranger's recorded rounds.
stranger-offer-rush = You can play a grid of your own meanwhile.
stranger-block =
    ### Block this stranger?
    You will never be paired again, and they are not told. A report also gives the bot's operator both your ids, and the stranger's questions.
stranger-blocked = ✅ { $reported ->
        [1] Blocked and reported.
       *[0] Blocked.
    } A game that is under way goes on, unless you leave it.
party-joined = ### 🎉 You are in the party
party-players =
    Players ({ $count }): { $players }
    -# Any of them can press **Start**. The lobby closes { $until }.
party-expired = 🎉 Nobody played in this party.
party-won = ### { $count ->
        [0] The party is over, and nobody scored
        [one] 🏆 { $winners } wins the party!
       *[other] 🏆 { $winners } win the party!
    }
party-round-over = Round { $round } of { $rounds }. { $more ->
        [0] {"**"}Scores** shows who won.
       *[other] {"**"}Play** starts the next, once all have finished.
    }
word-party-lobby =
    ### 🎉 MagicWord party · { $title }
    Three rounds of about a minute, for 2 to 25 at once. Find words through touching tiles, and send them with `/w cat cats`.
word-party-round = ### 🎉 Round { $round } of { $rounds } { $open ->
        [1] is on: it ends { $until }
       *[0] is ending
    }
card-party-lobby =
    ### 🎉 FindItOut party
    For 3 to 8. One holds a secret card and replies. The others take turns to ask, and all cover cards. The sooner you guess right, the more you score.
card-party-round = ### 🎉 Round { $round }: { $holder } holds the card
card-party-reveal = The last card was **{ $card }**, found by { $found ->
        [0] nobody
        [one] 1 player
       *[other] { $found } players
    }.
card-party-status = Round { $round } · your points: **{ $score }** · ⏱ { $deadline }
card-party-ask =
    ### Your turn: ask about { $holder }'s card
    Pick how it starts.
card-party-reply =
    ### { $question }
    Answer truthfully: you score for each right guess.
card-party-confirm =
    ### Guess “{ $card }”?
    You have one guess in this round.
card-party-guessed = ### { $points ->
        [0] ❌ That was not it
       *[other] ✅ Right! +{ $points }
    }
    The next round starts once the others have guessed.
card-party-away = ### The party goes on without you
card-party-call = { $player }, the party is under way. Open your board.
card-party-asking = { $player } is thinking of a question…
card-party-replying = { $question } Waiting for { $player }…
card-party-flipping = { $exchange } · cards are being covered…
card-party-guessing = No questions are left: last guesses…

## Learning and authoring

lesson-title = ### 📖 { $section } · { $page }/{ $pages }
lesson-empty = There are no words to show.
lesson-bonus = {" "}💎 rare
lesson-path = -# ✅ found, ▫️ missed. The picture traces **{ $word }**.
gender = { $mark }.
lesson-first = ### 📖 Words to remember
lesson-section-first = Words to remember
lesson-section-found = Your words and their forms
lesson-section-level = Missed words of level { $level }
lesson-section-other = Other missed words
learn-lexicon =
    ### 📚 Five minutes a day
    Each day you meet a few new words, find them on a grid, and review those that are due.
    {"**"}Which language are you learning?**
learn-level =
    ### 📚 { $title }
    {"**"}Where do you start?** `/learn` remembers it, and its `level` option changes it.
learn-title = ### 📚 Lesson · { $title } · grid { $grid } of 2
learn-new = Read these new words first:
learn-nothing-new = This grid reviews words that you have met.
learn-halfway = Halfway! **Next grid** has the rest of the lesson.
learn-done = 🎉 **Lesson done!** New words today: **{ $new }**
learn-share = 📚 { $player } did today's lesson in { $title }. New words: **{ $new }** · words known: **{ $known }**
review-title = ### 🗃️ Review · { $title }
learn-task =
    {"**"}Play** shows a grid and { $count ->
        [one] the meaning of one word
       *[other] the meanings of { $count } words
    }. Trace each through touching tiles, and send it with `/w` or **Type words**.
learn-expired = This grid waited too long.
learn-over = Words found: **{ $met }** of { $count }
learn-counts = Words known: **{ $known }** of { $met } · due by tomorrow: **{ $tomorrow }**
learn-still-due = -# Of those, due already: { $count }. Play on to review them now.
define-no-meaning = This lexicon gives no meaning for it.
define-level = level { $level }
define-forms =
    Forms:
    { $lines }
define-others =
    It can also be:
    { $lines }
define-link = Open in a dictionary
wordbox =
    ### 🗃️ Your wordbox ({ $count }) · { $page }/{ $pages }
    { $lines }
    -# Those that are due come first. A word earns stars as you remember it over days and weeks.
wordbox-saved = 🗃️ **{ $word }** is in your wordbox. `/wordbox review` hides your words in a grid.
wordbox-removed = **{ $word }** is out of your wordbox.
wordbox-exported = In Anki, choose File, then Import, and pick this file.
set-title =
    ### 🚩 `{ $name }` · grid { $page } of { $pages }
    -# Objectives in all: { $tasks } · { $published ->
        [1] published
       *[0] others can play it once a moderator runs `/author publish`
    }
set-empty = The set `{ $name }` has no objectives. Add some with `/author import` or `/author word`.
set-left-out =
    ⚠️ Left out ({ $count }):
    { $lines }
set-replaced = ♻️ Replaced ({ $count }): { $old }
set-duplicate = an earlier row has the same word
set-too-few-forms = the lexicon has too few such forms
set-list = { $count ->
        [0] There are no sets here yet. `/author import` makes one from a vocabulary sheet.
       *[other]
            ### Sets
            { $lines }
    }
set-listing = - `{ $name }` in `{ $lexicon }`, grids: { $pages }{ $published ->
        [1] {""}
       *[0] {" "}(not published)
    }
set-published = { $on ->
        [1] ✅ Everyone here can play it: `/magicword conquer set:{ $name }`, in a duel, or with `/massive start`. If a schedule takes sets, it stays sealed until its round.
       *[0] `{ $name }` is its author's alone again.
    }
set-deleted = The set “{ $name }” is deleted. Games that use it go on.
sheet-columns = Words: { $words } · clues: { $clues }
sheet-column = column { $number } (“{ $text }”)
sheet-no-column = none
sheet-unread = Not read: { $columns }.
sheet-shortened = Cut to one word ({ $count }): { $rows }.
sheet-foreign = Most of these words are not in the lexicon “{ $lexicon }”, which has { $known } of { $all }. Check the column of the words, and `{ $dashes }lexicon`.
sheet-heading = taken for a title or a heading
sheet-no-word = it has no word
paste-title = Paste your vocabulary
paste-label = A word and its clue on each line

## The touch page

touch-offer = **Touch** opens a page on which you swipe the tiles. Your clock starts once you press **Play** there. Keep the link to yourself: it plays as you.
touch-projector = This page shows the live ranks and the time left, and no grid or secret card. Its link works for 12 hours.
touch-connecting = Connecting…
touch-offline = No connection. Your game is safe; trying again…
touch-bad-key =
    ### This link no longer works
    Get a new one in Discord: `/magicword grid` or `/finditout board` brings your game back, with **Touch**.
touch-replaced =
    ### You have too many pages open
    Reload this one to play here.
touch-word = Swipe, or type a word
touch-send = Send
touch-ask = Ask
touch-menu = More
touch-news = What is happening
touch-met = Done
touch-unmet = To do
touch-ranks = Ranks
touch-cards = Cards
touch-tiles = Tiles, in four rows of four
touch-time-left = Time left
touch-save = Save
touch-saved = Saved
touch-how = -# Drag across touching tiles, diagonals too, and lift your finger. Back up to undo. Or type a word, and press Enter.
touch-rush =
    ### 🔤 MagicWord · { $title }
    Find as many words as you can in **{ $seconds } seconds**.
    - Words have { $least } letters or more, and longer ones pay more.
    - Forms of one word in a row (play, plays, played) make a **combo**.
touch-conquer =
    ### 🚩 Conquer · { $title }
    Meet the objectives (**{ $count }**) as fast as you can, within { $minutes } minutes.
touch-learn-task = {"**"}Play** shows a grid and some meanings ({ $count }). Find the word for each.
touch-go = Go! Drag across the tiles to spell a word.
touch-score = {"**"}Score: { $score }** · { $words ->
        [one] 1 word
       *[other] { $words } words
    }
touch-too-fast = ✋ Too fast! You have about one try a second, wrong ones included. Try that word again.
touch-finish = ### End this round now?
touch-closing = ⏱ Time is up! Counting the last words…
touch-over = ### 🏁 Round over · Score: { $score }
touch-round = Round { $round } of { $rounds }
touch-next-round = Next round
touch-sealed = -# Others can still play this grid, so the words that you missed stay hidden until it closes.
touch-unranked = -# This round is unranked.
touch-contest = ### { $format ->
        [daily] 📅 Today's grid
        [world] 🌍 The world's grid
        [massive] 📣 MagicWord for everyone
        [party] 🎉 MagicWord party
       *[alone] 🚩 Conquer
    } · { $title }
touch-lobby = Grid { $round } of { $rounds }. **Play** starts your clock, and you have one attempt.
touch-join = To join, press **Play** in the channel.
touch-played = You have no round left to start here.
touch-closed = It is over.
touch-players = Players ({ $count }): { $players }
touch-waiting =
    ### Waiting for an opponent…
    The game will show here as soon as it starts.
touch-own-card = Your card
touch-task-ask = ### { $state ->
        [last] One suspect left: tap it to guess
        [stuck] The bot has no question left: tap a card to guess
       *[open] Your turn: ask, or tap a card to guess
    }
touch-bonus = {"**"}Bonus guess**: tap the card that { $opponent } had.
touch-guess-warning = { $bonus ->
        [1] A wrong guess costs nothing.
       *[0] If you guess right you win, and if not you lose.
    }
touch-one-guess = You have one guess in this round.
touch-may-guess = -# Tap a card to guess it.
touch-holder = Round { $round }: **{ $holder }** holds the card
touch-last-chance = -# One more time-out loses the game.
touch-misspelt = ### “{ $word }” is not in the dictionary
touch-ask-anyway = Ask anyway
touch-questionnaire = 📝 The study's questionnaire is ready: use `/study questionnaire` in Discord.

## Studies

studies-title = ### 🔬 Study: { $name }
studies-version = -# Consent text { $version }, page { $page } of { $pages }. `/study leave` withdraws your data at any time.
studies-declined = You are not in the study, and none of your games will be. You can play as usual.
studies-member = You are in it, under the code **{ $code }**. Games played: **{ $played }**.
studies-how = -# Only games from here or from `/study play` count. `/study leave` withdraws your data.
studies-starts = Games start on { $time }.
studies-ends = It ends on { $time }.
studies-over = The study has ended.
studies-due = 📝 Its questionnaire is ready for you.
studies-not-due = The questionnaire comes { $games ->
        [0] when the study ends
        [one] after one more game
       *[other] after { $games } more games
    }.
studies-answered = ✅ You have answered its questionnaire. Thank you!
studies-item =
    -# { $number } of { $count }
    ### { $text }
studies-thanks = ### ✅ Your answers are saved
studies-comment = Your comment
studies-no-names = Please name nobody, not even yourself.
studies-leaving =
    ### Leave the study { $name }?
    Your code, answers and comment are deleted, and your turns and words are in no later export of the study. Your partners keep their own turns, with your replies. Files that were already exported cannot be recalled.
studies-left = ✅ You have left the study, and your data is out of it. Your points stay yours.
select-other-study = Leave another study instead
studies-waiting =
    ### 🔬 Looking for another participant…
    You will see each other under made-up names. The game shows here as soon as one comes.
studies-waited = Nobody new has come yet. **Look again** also takes your last partner. The search ends { $until }.
studies-condition = - **{ $name }** · participants: { $participants } · games played: { $played } · questionnaires: { $answered }
studies-status =
    Left with `/study leave`: { $withdrew }. A game counts once for each of its players.
    { $over ->
        [1] `/studies export` has the tables and the report.
       *[0] It is open: ask your participants to use `/study join`.
    }
studies-last-call = The study has ended. If you took part and have not answered its questionnaire, please do so now.
studies-exported = The report and the tables, with no names or Discord ids. Participants: { $count }. Read the comments before you pass them on, and export again if anyone leaves.
design-too-big = A study's file can be { $kibibytes } KiB at most.
design-not-text = That is no text in UTF-8. Save the study as plain text, in UTF-8.
design-syntax = The study's TOML has a fault at line { $line }: { $detail }
design-entries = “{ $key }” must have from { $least } to { $most } entries.
design-length = Each text under “{ $key }” must have from 1 to { $most } characters.
design-name = “{ $name }” will not do as a name. The study, each condition, item and subscale need one, of up to { $most } letters, digits, dots, hyphens or underscores.
design-twice = The study names “{ $name }” twice.
design-dates = “ends” lies before “starts”, or in the past.
design-board = In the condition { $condition }, “cards” must be 8, 16, 24 or 32, and “difficulty” from 0 to 1.

## Lexicons

lexicon-draft =
    ### Preview of “{ $name }”
    { $replaces ->
        [1] **Confirm** puts it in place of the lexicon that has this name now.
       *[0] **Confirm** puts it into play.
    }
lexicon-imported = ✅ It is ready for everyone here: `/magicword rush lexicon:{ $name }`
lexicon-amended =
    ### “{ $name }” is changed
    New grids follow the change, and running games do not.
lexicon-shown =
    ### { $name }
    Accents: { $accents } · method: { $method } · threshold: { $threshold }{ $added ->
        [0] {""}
       *[other] {" "}· { $added } added: { $additions }
    }{ $banned ->
        [0] {""}
       *[other] {" "}· { $banned } banned: { $bans }
    }
    The attached specification has every setting. Edit it and send it with `/lexicon set spec`.
lexicon-list =
    ### Lexicons in this server
    { $lines }
lexicon-listing = - `{ $name }` { $title } { $origin ->
        [uploaded] (uploaded here)
        [changed] (shared, with changes made here)
       *[shared] (shared)
    }
lexicon-word = ✅ { $change ->
        [add] **{ $word }** counts in “{ $name }”
        [ban] **{ $word }** is banned from “{ $name }”
       *[reset] **{ $word }** is as the file of “{ $name }” has it
    }, from the next grid on.
lexicon-exported = Here is “{ $name }” with its specification. `/lexicon upload` takes both back.
lexicon-in-use = ### Remove “{ $name }”? It is in use
lexicon-in-schedules = - These channels' schedules will skip their fresh grids: { $channels }
lexicon-in-sets = - These sets can still be played, but not changed: { $sets }
lexicon-in-settings = - `/settings` names it as a usual lexicon, which will go back to the default.
lexicon-removed = ✅ This server's “{ $name }” is removed. A shared lexicon of that name is as it came.
word-refused = That word cannot be played: { $reason }.

preview-counts = Forms: { $rows } · playable words: { $words } · roots: { $roots }
preview-alphabet = Alphabet ({ $count }): { $letters }
preview-first = First row: form “{ $form }”, root “{ $root }”, features “{ $features }”
preview-sample = A sample grid, with { $words ->
        [one] 1 word
       *[other] { $words } words
    }:
preview-problems = { $count ->
        [0] No rows are left out.
        [one] 1 row is left out of play:
       *[other] { $count } rows are left out of play:
    }
preview-problem = { $line ->
        [0] {""}
       *[other] line { $line },{" "}
    }“{ $text }”: { $reason }
preview-no-font = No font here can draw { $count ->
        [one] this letter
       *[other] { $count } letters
    }: { $letters }. The grid as text still shows them; the bot's operator can install a font that has them.
preview-no-blocklist = No slurs are blocked in it. That takes a specification line such as “LANGUAGE: fr”, for one of the shipped languages.
preview-too-short = This list is too short to fill grids well. For a vocabulary sheet, `/author import` plants your words on grids of a full lexicon.
note-unused-column = The column “{ $name }” is not used. If it holds roots, features or definitions, say so with `{ $dashes }columns`.
note-unused-sheet = Only the first sheet is read, and “{ $name }” is not.
note-unused-dictionary = The zip holds several dictionaries, and only “{ $name }” is read. For another, zip its .aff and .dic alone.
note-no-affixes = This Hunspell dictionary came without its .aff file, which would add the words' forms. Zip the .aff and the .dic together.
note-names-left-out = Names, abbreviations and other entries that are no words to play are left out: { $count }.
note-shortest-kept = The dictionary has more forms than a lexicon holds. The { $rows } shortest are kept, of up to { $letters } letters.
note-frequencies = The list gives a frequency to { $matched } of the { $rows } forms. Forms without one score, but no grid is built on them.
left-out-title = taken for a title
left-out-header = taken for a header
left-out-no-form = it has no form
left-out-extra-cells = it has more cells than there are columns
left-out-other-format = it is not a line of { $format }
left-out-encoding = it is not in { $encoding }, which the .aff file declares; name another with `{ $dashes }encoding`
left-out-long-cell = a cell is over { $most } characters
left-out-bad-frequency = “{ $value }” is not a Zipf frequency from 0 to 9
unplayable-space = it is more than one word
unplayable-sign = “{ $sign }” is not a letter (the rule “RW: { $sign }=” would drop it)
unplayable-too-short = it has fewer than { $least } letters
unplayable-too-long = it is too long for a grid
unplayable-blocked = it is on the list of slurs and obscenities
unplayable-banned = it is banned here

file-empty = The file is empty: it has no rows of words.
file-not-text = That is a { $kind } file, not a table. Send text (.tsv, .csv, .txt) or a workbook (.xlsx, .xls, .ods).
file-binary = The file is not text. If it is UTF-16 without a byte-order mark, set `{ $dashes }encoding` to utf-16le.
file-large-xls = That .xls workbook is too large to read safely. Save it as .xlsx or CSV.
file-damaged = The { $kind } file is damaged, cut short or locked with a password. Save it again.
file-several-files = The zip holds several files ({ $names }). Zip the lexicon alone.
file-too-big = The file is over the limit of { $mebibytes } MiB unpacked.
file-long-line = Line { $line } is over the limit of { $kibibytes } KiB. Put each word on a line of its own.
file-too-many-columns = Line { $line } has more than { $most } columns. Put each word on a line of its own.
file-too-many-files = The zip holds more than { $most } files. Zip only what is needed.
import-too-much-memory = These words would take over { $mebibytes } MiB of memory. Leave out rare forms or long definitions.
import-too-many-rows = The file is over the limit of { $most } rows (MAX_LEXICON_ROWS).
import-too-many-letters = The file has over { $most } different letters, which is too many for an alphabet.
file-encoding = The file is not { $encoding } at line { $line }. Save it as UTF-8, or name its encoding with `{ $dashes }encoding`: older Excel uses windows-1252.
file-unknown-encoding = “{ $label }” is not an encoding. Try utf-8, windows-1252 or windows-1251 for `{ $dashes }encoding`.
import-unknown-column = “{ $name }” is not a column. `{ $dashes }columns` takes form, root, features, frequency, definition, and - for one to skip.
import-no-form-column = `{ $dashes }columns` must say which column is the form, as in root,form,features.
import-repeated-column = The column “{ $name }” repeats an earlier one. Name each once with `{ $dashes }columns`, and put - for those to skip.
file-open-quote = A quote is left open at line { $line }, and would swallow the rows below. Close it or remove it.
import-swapped = The columns look swapped: the first seems to hold roots, and the second their forms. Set `{ $dashes }columns` to root,form,features, or to form,root,features if they are right.
import-misplaced = “{ $value }” at line { $line } stands where a form or a root should. Name the columns in order with `{ $dashes }columns`, such as form,features or form,- to skip one.
import-unnamed = The rows have a column with no known use, such as “{ $value }” at line { $line }. Name the columns in order with `{ $dashes }columns`, such as form,root,features,definition.
import-not-zipf = “{ $value }” at line { $line } is not a Zipf frequency from 0 to 9. Convert that column, or skip it with a - in `{ $dashes }columns`.
import-long-sheet = A vocabulary sheet has { $most } rows at most. Split it into sets, or use `/lexicon upload` for a whole language.
import-no-root-column = The table of meanings has no `root` column. Its first line must name its columns.
import-no-stems = That is a Hunspell .aff file, which holds no words. Zip it together with its .dic.
import-bad-affix = Line { $line } of the .aff file is an incomplete rule, or is not in the encoding that its SET line declares.
import-too-many-affixes = This dictionary's affixes combine in too many ways to expand. Upload a list of its forms instead.
import-no-frequencies = The file for `{ $dashes }frequencies` needs a word and its count or Zipf value on each line. Ranks will not do.
import-other-frequencies = The file for `{ $dashes }frequencies` has no form of this lexicon that lacks a frequency. Is it for another language?
import-bad-level = Line { $line } of the table of meanings has the level “{ $value }”. Write one from A1 to C2, or none.
import-no-words = That leaves no word to play. A form is a single word of letters, in the first column unless a header or `{ $dashes }columns` says otherwise.

spec-file-encoding = The specification is not UTF-8 at line { $line }. Save it as UTF-8.
spec-file-not-text = The specification must be a plain text file.
spec-faults =
    The specification has { $count ->
        [one] a fault
       *[other] { $count } faults
    }, so nothing has changed:
    { $lines }
spec-line = - line { $line }: { $fault }
spec-unknown-key = “{ $key }” is not a key; a line looks like “ACCENTS: strip”
spec-syntax = write it like “{ $example }”
spec-number = “{ $value }” is not a number from { $low } to { $high }
spec-too-long = “{ $value }” is over { $most } characters
spec-not-one-letter = “{ $value }” is not one letter; put commas between letters
spec-too-many-rules = there can be { $most } rules of one kind at most

key-name = The name that players see.
key-language = A language code. It picks the list of slurs to block, and Turkish casing.
key-rw = Rewrites, in order: sources between commas, then the replacement, which may be empty.
key-accents = keep, or strip to play é as e.
key-keep = Letters that keep their accent when the others lose theirs.
key-lookalikes = merge plays stress marks, final letters and look-alikes as the plain letter; keep leaves them apart.
key-tile = Letters that share one tile.
key-letters = equal gives each letter 1 point; auto pays more for rarer letters.
key-letter = Points for single letters.
key-length = Points for a word of so many letters. Any other length pays its letters minus one.
key-combo = Points for each place in a run of forms with one root. The last pays from there on.
key-rarity = Extra points for words under a Zipf frequency.
key-min_length = The shortest word that counts.
key-method = How grids are made: search, or bigram for the paper's way.
key-threshold = The share of the rarest letter pairs that the bigram method leaves out, in per cent.
key-root_label = What players see the second column called.
key-feature = How a feature reads to a player.
key-definition_url = Where a word's link leads.

## Features of the shipped lexicons' words

feature-pos-noun = noun
feature-pos-verb = verb
feature-pos-modal = modal verb
feature-pos-adj = adjective
feature-pos-adv = adverb
feature-pos-art = article
feature-pos-det = determiner
feature-pos-pron = pronoun
feature-pos-prep = preposition
feature-pos-contr = contraction
feature-pos-conj = conjunction
feature-pos-num = number
feature-pos-intj = interjection
feature-pos-particle = particle
feature-pos-pred = predicative
feature-number-sg = singular
feature-number-pl = plural
feature-gender-m = masculine
feature-gender-f = feminine
feature-gender-n = neuter
feature-person-1 = 1st person
feature-person-2 = 2nd person
feature-person-3 = 3rd person
feature-person-12 = 1st or 2nd person
feature-person-13 = 1st or 3rd person
feature-person-23 = 2nd or 3rd person
feature-case-nom = nominative
feature-case-gen = genitive
feature-case-dat = dative
feature-case-acc = accusative
feature-case-ins = instrumental
feature-case-prep = prepositional
feature-case-voc = vocative
feature-degree-comp = comparative
feature-degree-sup = superlative
feature-form-base = base form
feature-form-present = present
feature-form-third = third person singular
feature-form-past = past
feature-form-pastpart = past participle
feature-form-ing = present participle
feature-form-inf = infinitive
feature-form-imp = imperative
feature-form-part = participle
feature-form-shortpart = short participle
feature-form-ger = gerund
feature-form-short = short form
feature-tense-inf = infinitive
feature-tense-infpers = personal infinitive
feature-tense-zuinf = infinitive with zu
feature-tense-pres = present
feature-tense-impf = imperfect
feature-tense-past = { $language ->
        [ru] past
        [de] past
       *[other] simple past
    }
feature-tense-plup = pluperfect
feature-tense-fut = future
feature-tense-cond = conditional
feature-tense-subj = present subjunctive
feature-tense-subjimpf = imperfect subjunctive
feature-tense-subjfut = future subjunctive
feature-tense-subj1 = subjunctive I
feature-tense-subj2 = subjunctive II
feature-tense-imp = imperative
feature-tense-ger = gerund
feature-tense-part = participle
feature-tense-prespart = present participle
feature-tense-pastpart = past participle
feature-tense-part1 = present participle
feature-tense-part2 = past participle
feature-clitic-yes = with a pronoun
feature-use-old = old or literary
feature-ending-e = ending -e
feature-ending-em = ending -em
feature-ending-en = ending -en
feature-ending-er = ending -er
feature-ending-es = ending -es

## Commands: a description has 100 characters at most

command-help = How to play both games
command-finditout = Find the other's secret card with yes/no questions
command-finditout-play = Challenge someone, or take a challenge that is waiting
command-finditout-play-opponent = Who to play; leave it empty for anyone
command-finditout-play-cards = How many cards (16)
command-finditout-play-difficulty = From 0 for mixed cards to 1 for cards that are alike (0.2)
command-finditout-play-pace = How long each move may take (live)
command-finditout-play-deck = The cards to play with (the server's usual deck)
command-finditout-play-anywhere = Play a stranger from any server or DM
command-finditout-solo = Play against the bot, at your own pace
command-finditout-solo-cards = How many cards (16)
command-finditout-solo-difficulty = From 0 for mixed cards to 1 for cards that are alike (0.2)
command-finditout-solo-deck = A built-in deck, such as everyday-fr
command-finditout-solo-daily = Today's board, the same for everyone: one try, in as few questions as you can
command-finditout-party = Open a party for 3 to 8 players, or join this channel's
command-finditout-party-cards = How many cards (16)
command-finditout-party-deck = The cards to play with (the server's usual deck)
command-finditout-accept = Accept the challenge that is waiting for you
command-finditout-board = Show your board again
command-finditout-ask = Ask a yes/no question about the other's card
command-finditout-ask-relation = How the question starts
command-finditout-ask-target = How it ends, in a word or two
command-finditout-ask-anyway = Send it even if a word is not in the dictionary
command-finditout-reply = Answer the question about your card
command-finditout-reply-answer = Your answer
command-finditout-flip = Cover the cards that the answer rules out, or open them again
command-finditout-flip-cards = Names or numbers between commas
command-finditout-flip-done = End your turn too
command-finditout-guess = Name the other's card: right wins, wrong loses
command-finditout-guess-card = A name or number
command-finditout-resign = Give up your game, or take back your challenge
command-magicword = Find words on a grid of letters
command-magicword-rush = Find as many words as you can in two minutes
command-magicword-rush-lexicon = The language or word list (the server's usual one)
command-magicword-conquer = Race to meet objectives: clues, combos and forms
command-magicword-conquer-set = A set that someone wrote; leave it empty for fresh objectives
command-magicword-conquer-lexicon = The language or word list (the server's usual one)
command-magicword-duel = Challenge someone to three rounds, or go on with your duel
command-magicword-duel-opponent = Who to play; leave it empty for anyone
command-magicword-duel-lexicon = The language or word list (the server's usual one)
command-magicword-duel-mode = The first round's mode (rush)
command-magicword-duel-set = Play the first grids of a set
command-magicword-duel-anywhere = Play a stranger from any server or DM
command-magicword-party = Open three short rounds for 2 to 25 players, or join this channel's
command-magicword-party-lexicon = The language or word list (the server's usual one)
command-magicword-daily = Today's grid, for this server or for the world: one attempt
command-magicword-daily-lexicon = The language or word list (the server's usual one)
command-magicword-daily-world = The grid that everyone everywhere gets, with your percentile
command-massive = MagicWord for the whole channel
command-massive-start = Open a massive round for everyone here
command-massive-start-rounds = How many grids (1, or all of a set)
command-massive-start-minutes = How long they stay open (10, or as the grids need); a day is 1440
command-massive-start-set = A set to conquer, in place of fresh grids
command-massive-start-lexicon = The language or word list (the server's usual one)
command-massive-schedule = Open a massive round here every day or week, with standings over the season
command-massive-schedule-repeat = Which days (daily), or off
command-massive-schedule-time = The time of day (18:00)
command-massive-schedule-timezone = The server's time zone, which is then remembered (UTC)
command-massive-schedule-rounds = How many grids (1, or all of a set)
command-massive-schedule-minutes = How long they stay open (720)
command-massive-schedule-sets = Take the next unplayed published set while there is one
command-massive-schedule-lexicon = The language or word list for fresh grids (the server's usual one)
command-massive-schedule-role = A role to ping when a massive round opens
command-massive-schedule-show = Only show the schedule, its next opening and why one was skipped
command-massive-board = Bring the newest massive round's board down to the end of the channel
command-massive-projector = Get a page for a projector, with the live ranks of this channel's massive round or party
command-massive-stop = Close this channel's massive round now
command-massive-results = Get each player's scores, words and wrong tries as CSV
command-massive-results-back = How many massive rounds back from the newest (0)
command-massive-remove = Take a player off the newest massive round's board
command-massive-remove-player = Who
command-author = Write your own conquer grids
command-author-import = Make a set from a vocabulary sheet, or from pasted lines
command-author-import-set = The set's name, new or old
command-author-import-file = A workbook, a CSV, a typed list, or an export of Anki or Quizlet; leave it empty to paste
command-author-import-lexicon = The language of the words (the server's usual one)
command-author-import-encoding = For a file that is not UTF-8, such as windows-1252
command-author-word = Add a word to find from a clue, or change its clue
command-author-word-set = The set's name, new or old
command-author-word-word = The word; the lexicon need not know it
command-author-word-clue = What players read
command-author-word-lexicon = The language of a new set (the server's usual one)
command-author-combo = Add a combo to make
command-author-combo-set = The set's name, new or old
command-author-combo-root = A word whose forms are planted for it
command-author-combo-count = How many forms in a row (3)
command-author-combo-lexicon = The language of a new set (the server's usual one)
command-author-forms = Add forms with given features to find
command-author-forms-set = The set's name, new or old
command-author-forms-features = Such as plural
command-author-forms-count = How many forms (3)
command-author-forms-lexicon = The language of a new set (the server's usual one)
command-author-remove = Take an objective out of a set
command-author-remove-set = Which set
command-author-remove-objective = Its word, root or features
command-author-show = Preview a set of yours, with its answers
command-author-show-set = Which set
command-author-list = List the sets that you can play
command-author-publish = Let the whole server play a set (takes Manage Messages)
command-author-publish-set = Which set
command-author-publish-on = False withdraws it
command-author-delete = Delete a set of yours; moderators can delete any
command-author-delete-set = Which set
command-wordbox = The words that you keep to learn
command-wordbox-add = Save a word
command-wordbox-add-word = The word
command-wordbox-add-lexicon = Its language (the server's usual one)
command-wordbox-add-meaning = Your own clue for it
command-wordbox-list = Show your words, those that are due first
command-wordbox-remove = Take a word out
command-wordbox-remove-word = Which word
command-wordbox-review = Find your words in a grid, from their clues
command-wordbox-review-lexicon = Which language (that of your weakest word)
command-learn = Today's lesson: a few new words, and those that are due
command-learn-lexicon = The language to learn (that of your last lesson)
command-learn-level = Where your new words start (as last time)
command-define = A word's meaning, level and forms
command-define-word = The word, in any of its forms
command-define-lexicon = Its language (the one that you learn, or the server's)
command-wordbox-remove-lexicon = Its language, if you saved it in several
command-wordbox-export = Get your words as a file for Anki
command-magicword-grid = Show your grid again
command-w = Play words on your grid
command-w-words = Words between spaces or commas
command-lexicon = Manage this server's languages and word lists
command-lexicon-upload = Add or replace a lexicon, with a preview first
command-lexicon-upload-file = A table of form, root and features, or a Hunspell dictionary as .zip or .oxt
command-lexicon-upload-name = What players will type, such as french-a1
command-lexicon-upload-spec = A specification file: accents, tiles and scores
command-lexicon-upload-columns = The columns in order, such as root,form,features
command-lexicon-upload-encoding = For a file that is not UTF-8, such as windows-1252
command-lexicon-upload-frequencies = A list of words with their counts, so that grids are built on common words
command-lexicon-list = List the lexicons that this server can play
command-lexicon-show = Show a lexicon's figures, edits and specification
command-lexicon-show-name = Which lexicon
command-lexicon-set = Change scores, accents or grids without a new upload
command-lexicon-set-name = Which lexicon
command-lexicon-set-letters = Letter values, such as k,w=10 z=8, or auto, or equal
command-lexicon-set-lengths = Points by length, such as 7=9 8=11
command-lexicon-set-combo = Points by place in a combo, such as 2=6 3=10
command-lexicon-set-accents = Whether é is a letter of its own
command-lexicon-set-method = How grids are made
command-lexicon-set-threshold = The share of rare letter pairs that the bigram method leaves out (81)
command-lexicon-set-line = Any line of a specification, such as TILE: qu
command-lexicon-set-spec = A whole specification file, in place of the present one
command-lexicon-word = Add or ban one word
command-lexicon-word-name = Which lexicon
command-lexicon-word-action = What to do with it
command-lexicon-word-form = The word as it is spelled
command-lexicon-word-root = The root that it makes combos under (itself)
command-lexicon-word-features = Its features, such as pos=noun;number=pl
command-lexicon-export = Get a lexicon and its specification as files
command-lexicon-export-name = Which lexicon
command-lexicon-remove = Remove an upload, or undo this server's changes to a shared lexicon
command-lexicon-remove-name = Which lexicon
command-deck = Manage this server's picture decks
command-deck-upload = Add or replace a deck, with a preview first
command-deck-upload-file = A zip of pictures named for their cards, with a table if you like
command-deck-upload-name = What players will type, such as kitchen
command-deck-upload-encoding = For a table or file names that are not UTF-8, such as windows-1252 or ibm866
command-deck-list = List the decks that this server can play
command-deck-remove = Remove a deck that was uploaded here
command-deck-remove-name = Which deck
command-knowledge = What players have taught the bot
command-knowledge-about = Show what is known of a card
command-knowledge-about-card = Which card
command-knowledge-compare = Show what tells two cards apart
command-knowledge-compare-first = One card
command-knowledge-compare-second = Another card
command-knowledge-stats = Show how much has been learnt, and your part in it
command-privacy = Your data, and who gets it
command-privacy-show = Show what is kept, and whether you share
command-privacy-share = Let researchers have your FindItOut turns, under a pseudonym
command-privacy-share-on = False stops it
command-privacy-export = Get all your data as a file
command-privacy-delete = Delete all your data
command-preferences = Show or change your own settings, which hold wherever you play
command-preferences-text_only = Text in place of pictures
command-preferences-timezone = Where your day starts, for your streak and lessons
command-preferences-dm_moves = Get a DM when a game waits for you
command-preferences-dm_lessons = Get a DM when your lesson is due
command-profile = Show a player's level, points and achievements
command-profile-player = Whose (yours)
command-leaderboard = Show this server's best players
command-leaderboard-game = Which game (FindItOut)
command-leaderboard-period = Over what time (this week)
command-leaderboard-lexicon = Which of MagicWord's lexicons (the server's usual one)
command-reports = Show who is reported for false replies, and dismiss reports
command-reports-player = Only this player's replies
command-study = Take part in this server's study
command-study-join = Read what the study is about, and choose whether to take part
command-study-play = Play your next game of the study
command-study-play-game = Which game, if the study has both
command-study-questionnaire = Answer the study's questionnaire
command-study-leave = Leave the study, and withdraw your data from it
command-studies = Run a study with the members of this server
command-studies-open = Open a study from its file
command-studies-open-file = Its name, consent text, conditions and questionnaire, in TOML
command-studies-status = Count participants, games and answers by condition
command-studies-status-name = Which study (the newest)
command-studies-export = Get a study's tables and report
command-studies-export-name = Which study (the newest)
command-studies-close = End the study, and ask the channel for any answers that are missing
command-settings = Show and change how the bot works in this server
command-settings-locks = False opens everything that levels would lock

choice-finditout = FindItOut
choice-magicword = MagicWord
choice-week = This week
choice-month = This month
choice-all = All time
choice-isa = IsA: Is your object a…?
choice-hasa = HasA: Does your object have…?
choice-hasproperty = HasProperty: Is your object…?
choice-usedfor = UsedFor: Can your object be used for…?
choice-capableof = CapableOf: Can your object…?
choice-madeof = MadeOf: Is your object made of…?
choice-partof = PartOf: Is your object part of…?
choice-atlocation = AtLocation: Can your object be found at…?
choice-yes = yes
choice-no = no
choice-maybe = maybe
choice-unclear = unclear
choice-blitz = blitz: 30 seconds
choice-live = live: 90 seconds
choice-slow = slow: a day
choice-keep = keep
choice-strip = strip
choice-search = search
choice-bigram = bigram
choice-add = add
choice-ban = ban
choice-reset = reset
choice-rush = rush
choice-conquer = conquer
choice-daily = daily
choice-monday = every Monday
choice-tuesday = every Tuesday
choice-wednesday = every Wednesday
choice-thursday = every Thursday
choice-friday = every Friday
choice-saturday = every Saturday
choice-sunday = every Sunday
choice-a1 = A1: beginner
choice-a2 = A2: elementary
choice-b1 = B1: intermediate
choice-b2 = B2: upper intermediate
choice-c1 = C1: advanced
choice-c2 = C2: proficient
choice-off = off
