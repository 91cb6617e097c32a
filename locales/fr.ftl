# Traduction écrite par un modèle, pas encore relue par une personne de langue maternelle française.

## General

fault = Un problème est survenu chez nous. Réessaie dans un instant ; ta partie en cours ne risque rien.
outdated-command = Cette commande a changé. Recharge Discord et réessaie.
progress-waiting = ⏳ En attente de la fin d'un autre travail…
progress-rows = ⏳ Lecture du fichier : { $rows } { $rows ->
        [one] ligne lue
       *[other] lignes lues
    }…
progress-pictures = ⏳ Lecture des images : { $done } sur { $all }…
progress-words = ⏳ Création des grilles : { $done } sur { $all } objectifs…
interrupted = Le bot a redémarré avant de pouvoir répondre. Tes parties ne risquent rien ; renvoie la commande.
slow-modal = L'ouverture a pris trop de temps. Rappuie sur le bouton.
slow-post = C'est fait. Ça arrive dans le salon dans un instant.
you = Toi
root = racine
them = Adversaire
the-bot = 🤖 Tilesleuth
someone = Quelqu'un
discarded = Annulé. Rien n'a changé.
elsewhere = Sur ce serveur, on joue dans { $channels }. À tout de suite !
language-name = Français
discord-locales = fr

help =
    ### Tilesleuth
    {"**"}🔤 MagicWord** : trouve des mots sur des cases voisines, en deux minutes.
    {"**"}🔎 FindItOut** : trouve la carte secrète de l'autre, par des questions oui/non.
    {"**"}📚 Apprendre** : quelques mots nouveaux par jour.
    -# À plusieurs : `/magicword duel` ou `party`, `/finditout play` ou `party`. Pour toi : `/profile`, `/preferences`, `/privacy show`.
help-support = -# Un souci ? Signale-le sur <{ $url }>
help-no-support = -# Un souci ? Préviens la personne qui a ajouté le bot : elle peut joindre celle qui le gère.
help-grid = T A R I O B L S N U E M C R I T
help-target = un animal
alt-help = À gauche, une grille de lettres où un trait relie { $word }. À droite, quatre cartes, dont deux masquées après : { $exchange }

refusal-gone = Cette partie n'existe plus. Lances-en une avec `/help`.
refusal-not-yours = Ce n'est pas ta partie. Lance la tienne avec `/help`.
refusal-no-game = Tu n'as pas de partie dans ce salon. Lances-en une avec `/finditout play`.
refusal-no-challenge = Aucun défi ne t'attend ici. Lances-en un avec `/finditout play`.
refusal-busy = Tu as déjà une partie dans ce salon. `/finditout board` l'affiche, et `/finditout resign` y met fin.
refusal-solo-under-way = Cela mettrait fin à ta partie contre le bot dans ce salon. `/finditout board` la montre, et `/finditout resign` l'abandonne.
refusal-yourself = Tu ne peux pas te défier. Laisse `opponent` vide, et tout le monde pourra accepter.
refusal-bot = Les bots ne jouent pas. Laisse `opponent` vide pour défier tout le monde.
refusal-no-round = Tu n'as pas encore de grille. `/magicword rush` en tire une.
refusal-clock-running = Ton chrono tourne sur une autre grille. `/magicword grid` la réaffiche.
refusal-no-new-grid = Tu as eu toutes les grilles de ce lexique. Essaies-en un autre.
refusal-unknown-lexicon = Aucun lexique ne s'appelle « { $name } ». Choisis dans la liste.
refusal-bad-name = Un nom a de 1 à { $most } lettres, chiffres, tirets ou tirets bas, comme anglais-a1.
refusal-too-many-lexicons = Un serveur peut garder { $most } lexiques. Retires-en un avec `/lexicon remove`.
refusal-too-many-edits = Un lexique peut avoir { $most } mots ajoutés ou bannis. Exporte-le, importe le fichier sous un autre nom et repars de là.
refusal-importing = Un autre import est en cours sur ce serveur. Réessaie quand il sera fini.
refusal-draft-gone = Cet aperçu a déjà servi, a expiré ou a été remplacé. `/lexicon list` montre ce qui est en jeu.
refusal-not-removable = Ce serveur n'a ni importé ni modifié de lexique « { $name } ». `/lexicon list` montre ce qu'il a.
refusal-big-spec = Une spécification fait { $kibibytes } Kio au plus. Serait-ce le lexique lui-même ?
refusal-nothing-to-set = Indique quoi changer, comme `combo:2=6 3=10` ou `accents:strip`.
refusal-daily-options = Le plateau du jour est le même pour tout le monde. Laisse les autres options vides.
refusal-download = Impossible de récupérer le fichier sur Discord. Renvoie-le.
refusal-big-export = Même zippé, ce lexique est trop gros pour Discord. La personne qui gère le bot peut lancer `tilesleuth lexicon export`.
refusal-servers-only = Cela ne marche que sur un serveur qui a le bot.
refusal-nobody-here = Personne d'autre n'est ici. Essaie dans un salon ou un groupe, ou joue contre quelqu'un d'ailleurs avec `anywhere:True`.
refusal-named-stranger = `anywhere` te trouve une personne inconnue. Laisse-le vide, ou bien `opponent`.
refusal-stranger-set = Entre inconnus, on joue des grilles neuves, pas une série. Laisse `set` vide.
refusal-dms-closed = Le bot ne peut pas t'envoyer de MP, donc rien n'a changé. Autorise les MP d'un serveur qui l'a, ou ajoute-le à ton compte, puis réessaie.
refusal-slow-pace = Une partie lente demande deux personnes sur un serveur qui a le bot, pour qu'il les y rappelle. Choisis `live` ou `blitz`.
refusal-strangers-off = Ce serveur a désactivé les parties avec des inconnus. Tu peux en jouer en MP avec le bot.
refusal-banned = La personne qui gère le bot t'a fermé les parties avec des inconnus. Tous les autres jeux te restent ouverts.
refusal-not-built-in = « { $name } » ne se joue pas d'un serveur à l'autre. Choisis-en un intégré, comme `lexicon:fr` ou `deck:everyday-fr`.
refusal-no-recording = Il ne reste aucun duel enregistré pour toi.
refusal-party-full = Cette partie est complète, avec { $most } personnes.
refusal-party-too-small = Il faut être { $least }. Demande à quelqu'un d'appuyer sur **Rejoindre**.
refusal-party-under-way = La partie de ce salon est en cours. Tu pourras rejoindre la suivante.
refusal-not-in-party = Tu n'es pas dans cette partie. Appuie d'abord sur **Rejoindre**.
refusal-round-not-open = D'autres jouent encore cette manche. Appuie de nouveau sur **Jouer** quand leur temps sera écoulé.
refusal-needs-manage-server = Il faut la permission Gérer le serveur.
refusal-needs-manage-messages = Il faut la permission Gérer les messages.
refusal-closed = Ce n'est pas ouvert au jeu. `/magicword rush` te tire une grille.
refusal-answered = Ce défi n'est plus en attente. `/magicword duel` en lance un autre.
refusal-rematch-waiting = Ta revanche est publiée, et attend l'autre personne.
refusal-rematch-elsewhere = Ton adversaire ne voit pas cette conversation. Demande la revanche là où vous avez joué.
refusal-not-played = Tu n'y as pas participé.
refusal-massive-running = Ce salon a déjà une manche collective. `/massive board` la montre, et `/massive stop` la ferme.
refusal-no-massive = Cette manche collective n'existe pas dans ce salon. `/massive start` en ouvre une.
refusal-no-schedule = Ce salon n'a aucun programme. `/massive schedule time:18:00` en crée un.
refusal-bad-time = Indique une heure, comme 18:30 ou 18h.
refusal-bad-zone = « { $name } » n'est pas un fuseau horaire. Écris une région et une grande ville en anglais, comme Europe/Paris ou America/Montreal.
refusal-unknown-set = Il n'y a pas de série « { $name } » pour toi ici. `/author list` les affiche, et `/author import` en crée une.
refusal-not-your-set = La série de quelqu'un d'autre porte ce nom. Choisis-en un autre.
refusal-other-lexicon = Cette série repose sur le lexique « { $lexicon } ». Laisse `lexicon` vide, ou indique une autre série.
refusal-set-in-play = Cette série sert dans un duel. Joue-la en solo quand il sera fini.
refusal-set-in-test = Cette série sert dans une manche collective. Joue-la dans ce cadre, ou à ta guise après la clôture.
refusal-set-scheduled = Cette série est réservée à une manche collective programmée. Tu pourras t'y entraîner quand tous les salons qui jouent des séries l'auront jouée.
refusal-set-changed = La série a changé entre-temps. Renvoie ta demande.
refusal-sheet-gone = Cette feuille n'est plus gardée, ou sa série a changé depuis. Importe-la de nouveau pour choisir ses colonnes.
refusal-nothing-to-revise = Il n'y a rien à réviser : la classe a trouvé tous les mots, ou d'autres peuvent encore les jouer.
refusal-too-many-sets = Tu peux garder { $most } séries par serveur. Supprimes-en une avec `/author delete`.
refusal-too-many-tasks = Une série a { $most } objectifs au plus. Crées-en une autre pour le reste.
refusal-no-such-task = La série n'a pas cet objectif. Choisis dans la liste.
refusal-empty-wordbox = Ton carnet n'a pas de mots pour ça. Ajoutes-en depuis **Mots** après une manche, ou avec `/wordbox add`.
refusal-full-wordbox = Ton carnet est plein : { $most } mots. Fais de la place avec `/wordbox remove`.
refusal-unknown-word = Ce mot n'est pas dans ce lexique. Change de `lexicon`, ou remplis `meaning` pour le garder quand même.
refusal-saved-twice = Ce mot est gardé dans plusieurs lexiques : { $lexicons }. Indique lequel avec `lexicon`.
refusal-no-such-word = « { $word } » n'est pas dans le lexique. { $similar ->
        [none] Vérifie l'orthographe, ou indique un autre `lexicon`.
       *[other] Voulais-tu dire { $similar } ? Sinon, indique un autre `lexicon`.
    }
refusal-no-levels = Le lexique « { $name } » ne donne de niveau à aucun mot : il n'a pas de leçons. Choisis un autre `lexicon`, ou importe-le avec des colonnes `level` et `meaning:fr`.
refusal-nothing-to-learn = Tu as vu tous les mots de ce lexique, et aucun n'est à revoir aujourd'hui. Reviens demain, ou essaie `/wordbox review`.
refusal-not-saved = Ce mot n'est pas dans ton carnet. `/wordbox list` montre ceux qui y sont.
refusal-locked = 🔒 Ça s'ouvre au niveau { $level }, et tu es au niveau { $own }. Chaque partie rapporte des points, et les admins peuvent tout ouvrir avec `/settings locks:False`.
refusal-unknown-deck = Aucun paquet ne s'appelle « { $name } ». Choisis dans la liste.
refusal-solo-deck = Le bot ne connaît que les paquets intégrés. Joue à celui-ci avec quelqu'un : `/finditout play`.
refusal-built-in-deck = C'est le nom du paquet intégré. Choisis-en un autre.
refusal-too-many-decks = Un serveur peut garder { $most } paquets. Retires-en un avec `/deck remove`.
refusal-no-such-upload = Ce serveur n'a importé aucun paquet « { $name } ». `/deck list` montre ce qu'il a.
refusal-no-report = Ce signalement est déjà traité. `/reports` affiche les autres.
refusal-unknown-card = Aucune carte ne s'appelle « { $name } ». Choisis dans la liste.
refusal-not-an-option = Ce choix n'est plus proposé. Rouvre `/settings`.
refusal-too-many-channels = La liste contient { $most } salons au plus. Retires-en un, ou autorise-les tous.
refusal-queue-full = Trop de travaux lents sont en attente : rien n'a été fait. Réessaie dans quelques minutes.
refusal-blocked-name = Ce nom contient un mot bloqué. Choisis-en un autre.
refusal-unknown-topic = Il n'y a pas de sujet « { $name } ». `tilesleuth knowledge topics` en donne la liste.
refusal-unknown-player = Personne n'a cet identifiant. `tilesleuth knowledge players` liste les joueurs d'un sujet.
refusal-not-retired = « { $name } » n'est pas retirée. `tilesleuth deck retired` liste les images qui le sont.
refusal-big-data = Même compressées, tes données sont trop lourdes pour Discord. Demande-les à qui gère le bot.
refusal-old-move = Ce coup a mis trop de temps à arriver, et n'a pas été joué.
refusal-big-study = Même zippée, cette étude est trop lourde pour Discord. La personne qui gère le bot peut lancer `tilesleuth study export`.
refusal-no-study = Ce serveur n'a pas d'étude. Un admin peut en ouvrir une avec `/studies open`.
refusal-unknown-study = Aucune étude ne s'appelle « { $name } ».
refusal-several-studies = Plusieurs serveurs ont une étude de ce nom : { $servers }. Choisis-en un avec `--server`.
refusal-study-name-taken = Des gens ont rejoint l'étude { $name }, qui ne peut donc plus changer. Donne un autre nom à la nouvelle.
refusal-study-running = L'étude { $name } est encore ouverte, et un serveur n'en a qu'une à la fois. `/studies close` y met fin.
refusal-too-many-studies = Un serveur garde { $most } études au plus.
refusal-study-not-begun = Les parties de l'étude commencent le { $day } (UTC).
refusal-study-over = L'étude est terminée. Si tu y as participé, `/study questionnaire` et `/study leave` marchent encore.
refusal-not-in-study = Tu ne participes à aucune étude ici. `/study join` montre celle qui est ouverte, s'il y en a une.
refusal-not-this-study = Une étude n'a que ses propres jeux, sur son propre serveur. `/study join` les y montre.
refusal-shared-already = Tu viens de le partager.
refusal-no-touch-page = Ce bot n’a pas de page tactile. Son opérateur peut en activer une avec `PUBLIC_URL`.
refusal-flooding = Tes coups arrivent trop vite. Celui-ci n'a pas été joué : réessaie dans un instant.
refusal-overloaded = Le bot est occupé, et ce coup n'a pas été joué. Réessaie dans un instant.

## Buttons

button-accept = Accepter
button-accept-conquer = Accepter en conquer
button-lesson = Mots
button-lesson-round = Mots, manche { $round }
button-my-words = Mes mots
button-next = Suivant
button-previous = Précédent
button-rank = Mon rang
button-review = Réviser
button-save = Garder « { $word } »
button-share = Partager
button-again = Rejouer
button-back = Retour
button-board = Plateau
button-cancel = Annuler
button-confirm = Valider
button-decline = Refuser
button-done = Fini
button-finish = Arrêter
button-guess = Deviner
button-meanings = Définitions
button-mend = Corriger
button-play = Jouer
button-rematch = Revanche
button-revise = Créer une série de révision
button-resign = Abandonner
button-try = Essayer
button-solo = Défier le bot
button-daily-board = Plateau du jour
button-anywhere = Chercher encore
button-recording = Jouer un enregistrement
button-offer-block = Bloquer ou signaler
button-block = Bloquer
button-block-and-report = Bloquer et signaler
button-invert = Inverser
button-join = Rejoindre
button-start = Lancer
button-leave = Partir
button-return = Me revoilà
button-scores = Scores
button-touch = Tactile
button-offer-touch = Jouer au doigt
button-projector = Ouvrir le classement
button-challenge = Défier quelqu'un
button-history = Historique
button-hint = Indice
button-fits = Ça colle
button-misfits = Ça ne colle pas
button-skip = Passer
button-profile = Profil
button-leaderboard = Classement
button-consent = Partager avec la recherche
button-agree = J'accepte
button-refuse = Non, merci
button-read-on = Lire la suite
button-questionnaire = Questionnaire
button-comment = Ajouter un commentaire
button-look-again = Chercher encore
button-revoke = Ne plus partager
button-export = Obtenir mes données
button-erase = Effacer mes données
button-try-finditout = Jouer à FindItOut
button-try-magicword = Jouer à MagicWord
button-learn = Apprendre des mots
button-hint-letter = Indice : une lettre
button-hint-path = Indice : le chemin
button-next-grid = Grille suivante
button-more-lesson = Encore une leçon
button-yesterday = Les mots d'hier
button-words = Écrire
button-isa = Est un…
button-hasa = A…
button-hasproperty = Est…
button-usedfor = Sert à…
button-capableof = Peut…
button-madeof = Fait en…
button-partof = Partie de…
button-atlocation = Se trouve…
select-trace = Voir un mot sur la grille
select-lexicon = Choisis une langue
select-section = Plus de mots…
select-save = Garder un mot dans ton carnet
select-question = Choisis une question
select-report = Signaler une réponse fausse
select-dismiss = Rejeter un signalement
select-setting = Changer un réglage
select-value = Choisis
select-cards = Cartes { $first } à { $last }
select-leaderboard = Tes autres classements
select-word-column = Prendre les mots dans une autre colonne
select-clue-column = Prendre les indices dans une autre colonne
select-no-clues = Aucune : utiliser les sens du lexique

## FindItOut

question-isa = Est-ce { $lead ->
       *[none] { $target }
    } ?
question-hasa = Est-ce que ça a { $lead ->
       *[none] { $target }
    } ?
question-hasproperty = Est-ce { $target } ?
question-usedfor = Est-ce que ça sert { $lead ->
        [own] { $target }
       *[none] à { $target }
    } ?
question-capableof = Est-ce que ça peut { $target } ?
question-madeof = Est-ce fait { $lead ->
        [own] { $target }
       *[none] en { $target }
    } ?
question-partof = Est-ce que ça fait partie { $lead ->
        [own] { $target }
       *[none] de { $target }
    } ?
question-atlocation = Est-ce qu'on en trouve { $lead ->
        [own] { $target }
       *[none] dans { $target }
    } ?
examples-isa = un animal, un outil, un fruit
examples-hasa = des pattes, un manche, des roues
examples-hasproperty = vivant, doux, lourd
examples-usedfor = cuisiner, voyager, jouer
examples-capableof = voler, nager, rouler
examples-madeof = métal, bois, plastique
examples-partof = d'un repas, d'une maison, du corps
examples-atlocation = dans une maison, à la plage
reply-yes = Oui
reply-no = Non
reply-maybe = Peut-être
reply-unclear = Pas clair
ask-title = Pose une question oui/non
ask-placeholder = { $examples }… ({ $most } { $most ->
        [one] mot
       *[other] mots
    } au plus)

challenge =
    ### 🔎 FindItOut
    { $named ->
        [1] { $host } défie { $guest } !
       *[0] { $host } cherche quelqu'un à affronter. Tout le monde peut accepter !
    } Trouve la carte secrète adverse avant l'autre, par des questions oui/non.
challenge-terms = -# { $cards } cartes de « { $deck } » · difficulté { $difficulty } · { $pace ->
        [blitz] 30 secondes
        [slow] un jour
       *[live] 90 secondes
    } par coup · expire { $until }
table-playing =
    ### 🔎 FindItOut
    { $host } (reste **{ $host_left }**) contre { $guest } (reste **{ $guest_left }**)
table-turn = Tour { $turn } : { $asker } interroge. Si tu joues, **Plateau** montre tes cartes.
history-late = ⏰ { $player } : temps écoulé.
history-reported = 🚩 signalée
history-title = ### Les questions posées
history-empty = Aucune question pour l'instant.
nudge-bonus = { $player }, la partie est finie, mais tu as un essai bonus. Le délai expire { $deadline }.
nudge-start = { $player }, ta partie contre { $opponent } est prête. Ouvre ton plateau pour lancer le chrono.
nudge-move = { $player }, à toi de jouer contre { $opponent }. Le délai expire { $deadline }.
no-game = 🔎 { $ending ->
        [declined] { $guest } a refusé le défi de { $host }.
        [withdrawn] { $host } a retiré son défi.
        [abandoned] La partie entre { $host } et { $guest } n'a pas commencé : un plateau n'a jamais été ouvert.
       *[unanswered] Le défi de { $host } a expiré.
    }
ending-title = ### { $reader ->
        [winner] 🏆 Tu as gagné !
        [loser] { $winner } gagne cette fois
       *[channel] 🏆 { $winner } gagne à FindItOut !
    }
ending-how = { $how ->
        [right] { $winner } a proposé **{ $guess }**, et avait raison.
        [guessed] { $loser } a proposé **{ $guess }**, et avait tort.
        [resigned] { $loser } a abandonné.
       *[forfeited] { $loser } a dépassé le temps trois fois.
    }
ending-secret = { $player } avait **{ $card }**
ending-bonus = Essai bonus de { $player } : **{ $card }**, { $right ->
        [1] bien vu !
       *[0] raté.
    }
ending-bonus-open = { $player } a un essai bonus : la carte gagnante lui reste cachée. Elle sera révélée { $until } au plus tard.
ending-gave = 🧠 { $count ->
        [0] Les cartes que tu masques après un Oui ou un Non apprennent au bot les choses du quotidien.
        [one] Tes cartes masquées ont livré **1** info sur le quotidien. Vois `/knowledge about`.
       *[other] Tes cartes masquées ont livré **{ $count }** infos sur le quotidien. Vois `/knowledge about`.
    }
ending-unranked = -# Les parties contre le bot rapportent de l'expérience, jusqu'à { $most } par jour, et pas de points.
ending-daily = 📅 Le plateau du jour t'a pris **{ $questions }** { $questions ->
        [one] question
       *[other] questions
    } : rang { $rank } sur { $players } pour l'instant.
ending-daily-missed = 📅 Tu n'as pas trouvé la carte du plateau du jour. Il y en aura un autre demain.
ending-consent = -# Si tu partages, tes tours passés et futurs pourront servir à la recherche, sans ton nom. Tu peux arrêter quand tu veux.
caption-hint = Pour un indice
caption-winner = Carte gagnante
caption-loser = Carte perdante

board-secret = Ta carte : **{ $card }**
board-left = Cartes restantes : toi **{ $mine }**, { $opponent } **{ $theirs }**
board-clock = ⏱ { $deadline }{ $last_chance ->
        [1] {" "}(encore un retard et tu perds)
       *[0] {""}
    }
board-no-clock = le chrono attend l'autre
board-pictures = -# Les images ne font qu'illustrer. Pense à la chose, pas à son dessin.
task-ask = { $state ->
        [last]
            ### Plus qu'un suspect !
            Appuie sur **Deviner**.
        [stuck]
            ### Il faut deviner
            Le bot n'a aucune question pour départager tes cartes.
        [solo]
            ### À toi : pose une question
            Choisis-en une dans la liste.
        [tips]
            ### À toi : pose une question
            Choisis son début, ou une 💡 toute prête.
       *[open]
            ### À toi : pose une question
            Choisis son début.
    }
task-hinted = 💡 Ce n'est pas **{ $card }** : cette carte est masquée.
task-judge =
    ### Cette image colle-t-elle à « { $card } » ?
    Dis-le-nous, et une mauvaise carte sera masquée. Tu as un indice par partie.
task-proof = **Valider** envoie cette question.
task-misspelt = « { $word } » n'est pas dans le dictionnaire. { $count ->
        [0] {""}
       *[other] Tu voulais dire **{ $near }** ?{" "}
    }**Valider** l'envoie quand même.
task-bonus =
    ### Essai bonus
    Quelle carte avait { $opponent } ?
task-mend =
    ### Question non envoyée
    { $reason }
task-guess = ### Quelle est la carte de { $opponent } ?
task-must-guess = ### Plus de questions : choisis une carte
task-confirm =
    ### Proposer « { $card } » ?
    { $bonus ->
        [1] Une erreur ne coûte rien.
       *[0] Si c'est juste, tu gagnes ; sinon, tu perds.
    }
task-confirm-own =
    ### « { $card } » est ta propre carte
    Celle de ton adversaire est toujours une autre : cette réponse est forcément fausse.
task-resign =
    ### Abandonner la partie ?
    Ton adversaire gagnera.
task-reply =
    ### { $question }
    { $opponent } t'interroge sur ta carte. Dis la vérité.{ $vague_replies ->
        [3] {""}
       *[other] {" "}(Peut-être et Pas clair : il en reste { $vague_replies }.)
    }
task-flip =
    ### { $question } { $reply } !
    Masque les cartes pour lesquelles la réponse est { $answer ->
        [yes] **non**
       *[no] **oui**
    }, puis appuie sur **Fini**.
task-await-question = ### { $opponent } cherche une question…
task-await-reply =
    ### { $opponent } va répondre…
    Ta question : { $question }
task-await-flips =
    ### { $opponent } masque des cartes…
    { $question } Tu as dit **{ $reply }**. Ensuite, c'est à toi.
alt-board = Ton plateau : { $cards }
alt-card = { $number } { $name }{ $covered ->
        [1] {" "}(masquée)
       *[0] {""}
    }

game-small-deck = Le paquet a trop peu de cartes pour ce plateau. Demandes-en moins.
game-own-challenge = C'est ton propre défi. Quelqu'un d'autre doit l'accepter.
game-not-accepted = Le défi n'est pas encore accepté. Les plateaux viendront ensuite.
game-started = Cette partie a déjà commencé. `/finditout board` affiche ton plateau.
game-over = Cette partie est finie. `/finditout play` en lance une autre.
game-stale = Ce bouton date d'un tour passé. `/finditout board` montre où en est la partie.
game-not-your-turn = C'est à ton adversaire. Ton plateau se mettra à jour tout seul.
game-time-to-ask = À toi d'interroger ou de deviner. `/finditout board` affiche ton plateau.
game-time-to-reply = Réponds d'abord à ton adversaire. `/finditout board` affiche sa question.
game-time-to-flip = Masque les cartes que la réponse élimine, puis appuie sur **Fini**, ou utilise `/finditout flip done:True`.
game-must-guess = Il ne reste plus de questions : tu dois deviner.
game-no-vague-replies = Tu as épuisé tes Peut-être et Pas clair pour cette partie. Réponds Oui ou Non.
game-no-hint = Pas d'indice disponible : tu en as un par partie, tant qu'il reste plusieurs cartes possibles.
game-left-out = Les parties de cette étude s'en passent.
game-locked = 🔒 Ce type de question s'ouvre au niveau { $level }. Chaque partie rapporte des points, et les admins peuvent tout ouvrir avec `/settings locks:False`.
game-not-offered = À cette difficulté, chaque tour n'offre que certains types de question. `/finditout board` les affiche.
game-not-known = Le bot ne répond qu'aux questions de sa liste. `/finditout board` les affiche.
game-not-reportable = Cette réponse ne peut pas être signalée, ou l'est déjà.
game-unknown-card = « { $card } » n'est pas sur ton plateau : rien n'a changé. Donne des noms, ou des numéros de 1 à { $most }.
game-no-target = Complète ta question, par exemple avec « une queue ».
game-too-many-words = Fais court : { $most } { $most ->
        [one] mot
       *[other] mots
    } au plus, sans compter « un », « le » ou « dans » au début.
game-sign = N'utilise que des lettres, chiffres, tirets et apostrophes, sans « { $sign } ».
game-offensive = Restons sympas : demande-le autrement.
game-not-in-dictionary = Avec une personne inconnue, chaque mot doit être au dictionnaire. Vérifie l'orthographe, ou reformule.
game-not-now = Ce n'est pas à toi de faire cela. `/finditout board` montre où en est la partie.
game-too-early = Attends le premier Oui ou Non avant de deviner.

## Grammar: lower-case words between spaces, which players never see

grammar-articles = le la les l' un une des du d'un d'une
grammar-prepositions = d' de du des à au aux en dans sur sous pour chez près par avec sans entre vers contre devant derrière autour parmi
grammar-mass-nouns = eau
grammar-contractions = de un: d'un, de une: d'une, de le: du, de les: des
grammar-inside = dans en à au aux
grammar-purpose = à au aux pour
grammar-spelling = syllabe syllabes voyelle voyelles consonne consonnes épelé épelle épeler s'épelle s'écrit s'écrire orthographe rime rimes rimer alphabet alphabétique alphabétiquement pluriel singulier substantif verbe adjectif mot initiale
grammar-letters = lettre lettres caractère caractères nom
grammar-counts = deux trois quatre cinq six sept huit neuf dix onze douze premier première deuxième second seconde troisième quatrième cinquième dernier dernière double beaucoup plusieurs peu plus moins pair impair long longue court courte même nombre numéro
grammar-edges = commence commencer commençant débute débuter début finit finir finissant fin termine terminer terminant premier première dernier dernière contient contenir contenant double
grammar-sides = gauche droite supérieur supérieure inférieur inférieure milieu centre
grammar-lines = ligne rangée colonne carte position
grammar-board = moitié côté coin plateau grille écran tourné tournée

## Decks, reports and knowledge

deck-draft =
    ### Aperçu de « { $name } »
    { $replaces ->
        [1] **Valider** le met à la place du paquet qui porte déjà ce nom.
       *[0] **Valider** le met en jeu.
    }
deck-counts = Cartes : { $cards } · images : { $pictures } · avec définition : { $defined } · avec cartes liées : { $related } · langue : { $language }
deck-flaws = ⚠️ Écartés ({ $count }) :
deck-merged = Cartes à plusieurs images ({ $count }) :
deck-merged-card = « { $card } » réunit { $files }
deck-garbled = Des noms de fichiers qui ne sont pas en UTF-8 sont peut-être déformés ({ $count }), comme « { $file } ». Indique leur encodage avec `{ $dashes }encoding`, comme ibm866 pour un Windows russe, ou zippe-les de nouveau avec 7-Zip et son paramètre cu=on.
deck-imported = ✅ Tout le monde ici peut y jouer : `/finditout play deck:{ $name }`
deck-removed = ✅ Le paquet « { $name } » est retiré. Ses parties en cours continuent.
deck-list = ### Paquets de ce serveur
deck-listing = - `{ $name }` : { $cards } cartes, langue { $language } { $built_in ->
        [1] (intégré)
       *[0] (importé)
    }
pack-not-zip = Ce n'est pas un zip, ou il est abîmé ou protégé par un mot de passe. Zippe les images et envoie le résultat.
pack-damaged-file = « { $file } » est abîmé ou protégé par un mot de passe. Zippe de nouveau les images, sans mot de passe.
pack-unsafe-path = « { $file } » pointe hors du zip : rien n'est lu. Zippe à nouveau les images depuis leur dossier.
pack-too-large = Décompressé, « { $file } » dépasse la limite de { $mebibytes } Mio : rien n'est lu. Réduis les images.
pack-too-many = Un paquet a { $most } cartes au plus. Coupe-le en deux.
pack-too-many-pixels = Les images dépassent { $megapixels } mégapixels en tout : rien n'est lu. Réduis-les : 176 pixels de côté suffisent à une carte.
pack-too-much-kept = Même réduites, les images prennent plus de { $mebibytes } Mio. Mets-en moins.
pack-too-few = Un paquet demande { $least } cartes, chacune avec une image PNG, JPEG, WebP ou GIF. Images utilisables : { $pictures } · cartes obtenues : { $count }.
pack-several-tables = Le zip contient plusieurs tableaux ({ $files }). Gardes-en un.
pack-language = « { $value } » n'est pas un code de langue. Écris par exemple en, fr ou es.
pack-several-languages = Le tableau indique deux langues, { $first } et { $other }. Un paquet n'en a qu'une.
pack-table = Le tableau « { $file } » est illisible.
flaw-not-picture = ce n'est pas une image PNG, JPEG, WebP ou GIF, ou elle est abîmée
flaw-heic = les images HEIC et AVIF sont illisibles ici ; exporte-les en JPEG
flaw-unnamed = son nom est celui d'un appareil photo ou un numéro ; renomme-le, range-le dans un dossier au nom de sa carte, ou cite-le dans un tableau
flaw-unused-file = pris pour des notes, et non pour le tableau des cartes
flaw-unreadable-text = ce n'est pas un tableau de cartes, ou il n'est pas en UTF-8 et demande `{ $dashes }encoding`
flaw-huge-picture = un côté dépasse { $side } pixels, ou l'image dépasse { $megapixels } mégapixels
flaw-blocked = son nom contient un mot bloqué
flaw-extra-picture = sa carte a déjà { $most } images
flaw-bad-name = un nom de carte a une lettre, aucune virgule et { $most } caractères au plus
flaw-no-picture = il manque l'image
flaw-repeated = une ligne précédente a le même nom
flaw-unknown-related = sa carte liée « { $card } » n'est pas dans le paquet
flaw-unused-column = cette colonne ne sert pas
flaw-title = prise pour un titre

reports-none = ✅ Aucune réponse fausse n'est signalée.
reports-title = ### 🚩 Réponses signalées
reports-accused = - { $player } : signalements **{ $reports }**, par { $reporters ->
        [one] { $reporters } personne
       *[other] { $reporters } personnes
    }
reports-newest = Voici les derniers. Un tour signalé n'apprend rien au bot avant le rejet du signalement.
reports-case = -# { $number }. { $player } avait **{ $card }** : { $exchange }

knowledge-about = ### 🧠 Ce qu'on dit de « { $card } »
knowledge-compare = ### 🧠 Ce qui distingue « { $first } » de « { $second } »
knowledge-key = -# ⭐ Plusieurs personnes sont d'accord. Le reste attend un autre avis : pose ces questions en jeu.
knowledge-nothing = Rien pour l'instant. Chaque carte masquée en jeu instruit un peu le bot.
knowledge-stats =
    ### 🧠 Ce que vos parties ont appris au bot
    - Réponses données : **{ $turns }**
    - Avis sur des cartes : **{ $assertions }**
    - Faits sûrs : **{ $confident }**
    - Faits probables : **{ $likely }**
    - Faits auxquels tu as contribué : **{ $own }**

## Privacy

privacy-first-game = -# 🔒 Nous gardons tes parties sous ton identifiant Discord, et tirons de FindItOut des faits du quotidien. La recherche ne reçoit tes tours qu'avec ton accord. Détails : `/privacy show`
privacy =
    ### 🔒 Tes données
    - Le bot garde ton identifiant Discord, tes parties, mots, points et séries, ton carnet et le nom que tu portais dans une partie à plusieurs. Il ne peut pas lire tes messages.
    - Tes questions, réponses et cartes masquées dans FindItOut deviennent des faits du quotidien, qui ne nomment personne.
    - La modération d'un serveur peut voir tes mots dans ses manches collectives, et tes réponses signalées.
    - Les données d'un serveur sont effacées 30 jours après qu'il a retiré le bot. Ce que tu joues ailleurs l'est 180 jours après ta dernière venue.
privacy-shares = { $on ->
        [1] ✅ **Tu partages.** Les tours où tu poses la question, passés et futurs, peuvent être transmis à la recherche sous pseudonyme. Si tu arrêtes, ils sont exclus de tous les exports suivants.
       *[0] **Tu ne partages pas.** Aucun export pour la recherche ne contient les tours où tu as posé la question, sauf dans les parties d'une étude que tu rejoins.
    }
privacy-policy = -# Politique complète : <{ $url }>
privacy-exported = Voici ce que le bot garde sur toi, hormis les blocages et signalements d'inconnus. Une partie de FindItOut s'y ajoute une fois finie.
privacy-warning =
    ### Effacer toutes tes données ?
    Tu abandonnes tes parties en cours, et tu perds tes points, niveaux, séries, préférences, blocages et ton carnet, partout. C'est définitif.
privacy-erased = ✅ Tes données sont effacées. Si tu rejoues, tu repars de zéro.

## Progress

news-points = ⭐ **{ $signed } { $points ->
        [one] point
       *[other] points
    }**
news-experience = ⭐ **+{ $experience } d'expérience**
news-streak = victoires de suite ×{ $multiplier }
news-level = niveau { $level }, à { $missing } du suivant
news-days = 🔥 { $days } jours de suite
news-unlocked = 🔓 Débloqué dans FindItOut : { $what }.
unlocks = { $level ->
        [2] les questions « Se trouve… » et la difficulté jusqu'à 0.6
        [3] les questions « Partie de… » et les plateaux de 24 cartes
        [4] toutes les difficultés
       *[5] les plateaux de 32 cartes
    }
achievement-level = Niveau { $count }
achievement-quick-win = Victoire en { $count } tours max.
achievement-games = { $count } parties jouées
achievement-days = { $count } jours de suite
achievement-combo = Un combo de { $count }
achievement-long-word = Un mot de { $count } lettres
achievement-languages = { $count } langues jouées
profile = **{ $name }** est au niveau { $level }, avec { $finditout } { $finditout ->
        [one] point
       *[other] points
    } à FindItOut et { $magicword } à MagicWord.
profile-next = -# Le niveau { $level } ouvre { $what }.
profile-level = Niveau
profile-wins = Victoires
profile-days = Jours de suite
profile-rounds = Manches
profile-combo = Combo record
leaderboard-own = Ton rang : **{ $rank }**, avec { $points } { $points ->
        [one] point
       *[other] points
    }.
leaderboard-absent = Pas encore de points ici. Une partie suffit pour entrer au classement.
leaderboard-away = Les classements sont propres aux serveurs qui ont le bot. Voici tes points gagnés ailleurs.
leaderboard-others = -# Tes points cumulés dans les autres classements : { $boards }

## Settings

settings-title = ### ⚙️ Réglages
settings-lacking = ⚠️ Dans ce salon, il manque au bot **{ $permissions }** : certains messages n'arriveront pas. Règle ça dans Modifier le salon, Permissions.
settings-allow = Autoriser ce salon
settings-disallow = Retirer le salon ({ $place }) de la liste
settings-unset = { $setting ->
        [channels] Tous les salons
        [language] Celle du serveur dans Discord
       *[other] Comme le reste du serveur
    }
settings-locks = { $on ->
        [true] Oui
       *[false] Non : tout est ouvert
    }
setting-channels = Salons
setting-language = Langue
setting-time-zone = Fuseau horaire
setting-lexicon = Lexique
setting-lexicon-here = Lexique de ce salon
setting-deck = Paquet
setting-deck-here = Paquet de ce salon
setting-pace = Rythme
setting-word-limit = Limite de mots
setting-locks = Verrouillage
setting-strangers = Parties avec des inconnus
about-channels = Où lancer des parties, fils compris. Pour ajouter un salon, ouvres-y `/settings`.
about-language = La langue des messages publics. Les écrans privés suivent celle de chaque personne.
about-time-zone = Fixe le début du jour (assiduité, manches)
about-lexicon = Le lexique de MagicWord quand aucun n'est indiqué.
about-lexicon-here = Le lexique de MagicWord dans ce salon quand aucun n'est indiqué.
about-deck = Le paquet de FindItOut quand aucun n'est indiqué. Les questions sont dans sa langue.
about-deck-here = Le paquet de FindItOut dans ce salon quand aucun n'est indiqué.
about-pace = La durée d'un coup à FindItOut, sauf si le défi en fixe une autre.
about-word-limit = Combien de mots peuvent finir une question, hors articles.
about-locks = S'il faut des niveaux pour ouvrir types de question, grands plateaux et difficultés élevées.
about-strangers = Si `anywhere:True` peut associer les membres à des personnes d'ailleurs, sous des noms inventés.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-messages-in-threads = Envoyer des messages dans les fils
permission-attach-files = Joindre des fichiers
on-or-off = { $on ->
        [1] Oui
       *[0] Non
    }
preferences =
    ### ⚙️ Tes préférences
    - Texte seul, sans images : **{ $text_only }**
    - Fuseau horaire : **`{ $zone }`**{ $chosen ->
        [1] {""}
       *[0] {" "}(celui de ton dernier serveur, sinon UTC)
    }
    - Un MP quand une partie t'attend : **{ $moves }**
    - Un MP à 18 h si ta leçon reste à faire : **{ $lessons }**
    -# Les options de `/preferences` les changent, où que tu joues.
dm-greeting = 🔔 Tes rappels arriveront ici. `/preferences` les arrête.
dm-lesson = 📚 Ta leçon du jour t'attend. `/preferences dm_lessons:False` arrête ces rappels.

## MagicWord

rush-ready =
    ### 🔤 MagicWord · { $title }
    Trouve un maximum de mots en **{ $seconds } secondes**.
    - Chaque case touche la précédente, même en diagonale, et ne sert qu'une fois par mot.
    - Un mot a au moins { $least } lettres, et les plus longs rapportent plus.
    - Enchaîne les formes d'un mot (joue, joues, jouer) pour faire un **combo**.
    Envoies-en plusieurs à la fois, avec `/w chat chats` ou **Écrire**.
rush-go =
    ### Partez !
    Envoie tes mots avec `/w chat chats` ou **Écrire**.
rush-running = **Score : { $score }** · { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    } · ⏱ fin { $ends }
rush-closing = **Score : { $score }** · ⏱ Temps écoulé ! On compte les derniers mots…
rush-combo = 🔥 { $length ->
        [1] Combo possible
       *[other] Combo ×{ $length }
    } sur **{ $root }** ({ $label }) : { $more ->
        [0] tu as toutes ses formes ici !
        [one] il reste 1 forme ici.
       *[other] il reste { $more } formes ici.
    }{ $bonus ->
        [0] {""}
       *[other] { $more ->
            [0] {""}
           *[other] {" "}La prochaine vaut **+{ $bonus }**.
        }
    }
rush-over =
    ### 🏁 Manche finie · { $title }
    {"**"}Score : { $score }**
rush-goal = { $bar } { $left ->
        [0] 🎯 Objectif atteint ! Mots : **{ $words }**, pour un objectif de { $goal }.
       *[other] Mots : **{ $words }** sur un objectif de { $goal }.
    }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}Meilleur combo : ×{ $run }.
    }
rush-missed =
    À retenir de cette grille :
    { $lines }
words-title = Encore { $seconds } s · Score : { $score }
words-label = Tes mots, séparés par des espaces
verdict-scored = ✅ **{ $word }** +{ $total } ({ $letters } lettres + { $length } longueur + { $combo } combo{ $extras })
verdict-rarity = {" "}+ { $rarity } rareté
verdict-twist = {" "}+ { $twist } bonus
verdict-found = ✅ **{ $word }**
verdict-too-fast = ✋ Trop vite ! Tu as environ un essai par seconde, erreurs comprises. Attends un peu et renvoie la suite, à partir de « { $word } ».
verdict-not-a-word = ❌ { $word } : mot inconnu
verdict-not-on-grid = ❌ { $word } : pas sur la grille
verdict-too-short = ❌ { $word } : trop court, il faut { $least } lettres
verdict-found-already = 🔁 { $word } : déjà trouvé
verdict-too-late = ⏰ { $word } : trop tard
verdict-skipped = ✋ Un message joue { $most } mots. Renvoie la suite, à partir de « { $word } ».
alt-grid = Grille de lettres, ligne par ligne : { $rows }
attempt-not-started = Appuie d'abord sur **Jouer**. `/magicword grid` réaffiche le bouton.
attempt-expired = Cette grille a trop attendu. `/magicword rush` en tire une autre.
attempt-no-words = Envoie au moins un mot, comme `/w chat chats`.
generator-too-few-words = Ce lexique a trop peu de mots pour une grille.
generator-clash = Ces mots ne tiennent pas ensemble sur une grille : { $words }.

rush-twist = 🎯 **+{ $bonus }** pour chaque mot qui { $what }
twist-ends-in = finit par **-{ $text }**
twist-starts-with = commence par **{ $text }-**
twist-long = a **{ $letters } lettres** ou plus
rush-sealed = -# D'autres peuvent encore jouer cette grille : ses solutions seront dans **Mots** à la clôture.
rush-round = Manche { $round } sur { $rounds }.{ $more ->
        [0] {""}
       *[other] {" "}**Jouer** lance la suivante quand tu veux.
    }{ $ranked ->
        [0] {" "}Hors classement : cette série n'est pas publiée, tu as écrit ou déjà vu cette grille, ou on t'a ôté du classement.
       *[1] {""}
    }
conquer-ready =
    ### 🚩 Conquer · { $title }
    Atteins { $count ->
        [one] **{ $count } objectif**
       *[other] **{ $count } objectifs**
    } au plus vite, en { $minutes } minutes maximum.
    - Chaque case touche la précédente, même en diagonale, et ne sert qu'une fois par mot.
    - Réussis tout pour un bonus de vitesse, ou renonce avec **Arrêter**.
    Envoie tes mots avec `/w chat chats` ou **Écrire**.
conquer-over = { $left ->
        [0] Grille conquise en { $seconds } s, avec un bonus de vitesse !
       *[other] Objectifs atteints : { $met } sur { $count }.
    }
goal-clue = { $clue } ({ $letters } lettres, { $start })
goal-clue-unhinted = { $clue } ({ $letters } lettres)
goal-combo = Un combo de { $needed } formes d'une racine ({ $done }/{ $needed })
goal-features = { $needed } × { $features } ({ $done }/{ $needed })

## Contests

lobby =
    ### { $format ->
        [daily] 📅 Grille du jour
        [world] 🌍 Grille mondiale
        [duel] ⚔️ Duel
       *[alone] 🚩 Conquer
    } · { $title }
    { $format ->
        [daily] Une grille pour tout le serveur, et une seule tentative de deux minutes. Elle ferme { $until }.
        [world] Une grille pour le monde entier, et une seule tentative de deux minutes. Elle ferme { $until }.
        [duel] Manches jouées : { $started } sur { $rounds }. Joue chacune quand tu veux.
       *[alone] Grilles : { $rounds }. Sur chacune, atteins les objectifs au plus vite.
    }
    Forme des mots avec des cases voisines, et envoie-les avec `/w chat chats`. **Jouer** lance ton chrono.
massive-open =
    ### 📣 MagicWord pour tout le monde · { $title }
    { $rounds ->
        [one] Une grille commune
       *[other] { $rounds } grilles communes
    } : { $mode ->
        [conquer] atteins les objectifs au plus vite.
       *[rush] forme des mots avec des cases voisines pendant deux minutes.
    } { $open ->
        [1] **Jouer** lance ton propre chrono. Clôture { $until }.
       *[0] C'est fermé : les derniers chronos s'achèvent.
    }
massive-players = -# { $players ->
        [0] Personne au classement.
        [one] 1 personne
       *[other] { $players } personnes
    }{ $more ->
        [0] {""}
       *[other] , dont { $more } plus bas
    }
massive-over = ### 🏆 Classement final · { $title }
massive-best = Meilleurs mots : { $words }
massive-unfound = Jamais trouvés : { $words }
massive-hardest = Mots les plus difficiles : { $words }
massive-season =
    Saison en cours :
    { $lines }
massive-stopped = La manche collective se termine, et son podium arrive dans un instant.
massive-removed = { $player } ne figure plus au classement de cette manche collective, et perd les points, l'expérience et le jour d'affilée qu'elle lui a valus.
massive-results = Voici les résultats, une ligne par personne et par manche.{ $sealed ->
        [1] {" "}Les mots n'y figurent qu'après la clôture.
       *[0] {""}
    }
results-words =
    `words.csv` donne les mots de la classe ({ $count }), du plus difficile au plus facile :
    { $lines }
results-word = - **{ $word }** : trouvé par { $found } sur { $players }{ $tries ->
        [0] {""}
       *[other] {" "}· essayé : { $wrong }
    }
results-chart = Part qui a trouvé chaque mot · erreur la plus fréquente
schedule =
    ### 📅 Les manches collectives de ce salon
    Ouverture : { $days }, à { $time } (`{ $zone }`), pour { $minutes } minutes.
    La prochaine ouvre { $next }, le { $at }.
schedule-next-set = Elle prend la série `{ $set }`, scellée d'ici là.
schedule-next-grids = Elle a des grilles nouvelles ({ $rounds }) de « { $lexicon } ».{ $sets ->
        [1] {" "}Il ne reste aucune série publiée à prendre.
       *[0] {""}
    }
schedule-role = Elle mentionne { $role }.
schedule-silent-role = ⚠️ { $role } ne peut pas être mentionné, et personne ne sera prévenu. Dans les réglages du rôle, autorise tout le monde à le mentionner.
schedule-skipped = ⚠️ La manche du { $at } a été sautée : { $reason }.
schedule-hint = -# `/massive schedule` seul réaffiche ceci, et `repeat:off` termine la saison.
schedule-not-permitted =
    Rien n'est programmé.
    { $warning }
schedule-off = Le programme est arrêté, et sa saison est finie. Une manche collective ouverte le reste.
skipped-another-open = une autre manche collective était ouverte ici
skipped-offline = le bot était hors ligne pendant toute sa durée
skipped-no-lexicon = le lexique « { $name } » n'existe plus
skipped-no-grid = ses grilles n'ont pas pu être faites
alt-podium = Le podium : { $winners }
rank =
    ### { $title }
    { $rank ->
        [0] Tu es hors classement
       *[other] Ton rang : **{ $rank }** sur { $players }
    }, avec { $score } { $score ->
        [one] point
       *[other] points
    }.
rank-season = Rang sur la saison : **{ $rank }**, avec { $score } { $score ->
        [one] point
       *[other] points
    }.
share = 📅 { $player } a marqué **{ $score }** avec { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    } ({ $title }){ $rank ->
        [0] .
       *[other] , au rang { $rank } sur { $players } pour l'instant.
    } Feras-tu mieux ?
duel-challenge =
    ### ⚔️ Duel MagicWord · { $title }
    { $named ->
        [1] { $host } défie { $guest } !
       *[0] { $host } cherche un duel. Tout le monde peut accepter !
    } Vous avez les mêmes grilles, à jouer quand vous voulez.
    -# { $planned ->
        [3] 3 manches en conquer
        [2] Manches 1 et 2 en conquer ; le hasard choisit la 3
       *[other] Manche 1 en { $mode } ; qui accepte choisit la 2, et le hasard la 3
    } · expire { $until }
duel-versus =
    ### ⚔️ Duel MagicWord · { $title }
    { $host } **{ $first }** – **{ $second }** { $guest }
duel-round = Manche { $round } : { $first } – { $second }
duel-comparison = -# En commun : { $shared } · { $host } seulement : { $mine } · { $guest } seulement : { $theirs }
duel-open = -# **Jouer** lance ta prochaine manche. Si personne ne joue, le duel finit { $until }, et qui a joué le moins de manches perd par forfait.
duel-won = 🏆 { $winner } { $forfeit ->
        [1] gagne par forfait.
       *[0] gagne !
    }
duel-unranked = Duel non classé : quelqu'un connaissait ces grilles.
duel-drawn = Personne ne l'emporte.
duel-off = ⚔️ Le défi de { $host } { $status ->
        [unanswered] a expiré
       *[declined] est annulé
    }. `/magicword duel` en lance un autre.
duel-declined = Le défi est annulé.
duel-call = { $player }, à toi de jouer contre { $opponent } : manche { $round }. Le duel expire { $until }.
duel-call-over = { $player }, ton duel contre { $opponent } est fini : **{ $mine }** – **{ $theirs }**. { $verdict }
duel-recorded = -# 📼 Les manches adverses sont enregistrées, et viennent d'un duel passé.
world-percentile = { $others ->
        [0] 🌍 Personne au monde n'a fini cette grille avant toi.
       *[other] 🌍 Tu bats **{ $percent } %** des autres dans le monde ({ $others } pour l'instant).
    }
world-caption = { $others ->
        [0] Première partie au monde
       *[other] Mieux que { $percent } % du monde
    }
stranger-names = Loutre Héron Blaireau Lynx Mésange Morse Gecko Macareux Castor Faucon Koala Marmotte Panda Saumon Toucan Zèbre
stranger-waiting =
    ### 🌍 Recherche d'un adversaire…
    Vous vous verrez sous des noms inventés. Si personne ne vient, autre chose te sera proposé { $until }.
stranger-waited =
    ### 🌍 Personne pour l'instant
    { $offer } Ou attends : la recherche finit { $until }.
stranger-offer-bot = Tu peux jouer contre le bot.
stranger-offer-recording = Tu peux affronter les manches enregistrées de quelqu'un.
stranger-offer-rush = Tu peux jouer une grille en attendant.
stranger-block =
    ### Bloquer cette personne ?
    Vous ne serez plus jamais associés, et elle n'en saura rien. Un signalement donne aussi à qui gère le bot vos deux identifiants et ses questions.
stranger-blocked = ✅ { $reported ->
        [1] Blocage et signalement faits.
       *[0] Blocage fait.
    } Une partie en cours continue, sauf si tu la quittes.
party-joined = ### 🎉 Tu es de la partie
party-players =
    Sont là ({ $count }) : { $players }
    -# N'importe qui parmi eux peut appuyer sur **Lancer**. L'attente finit { $until }.
party-expired = 🎉 Personne n'a joué cette partie.
party-won = ### { $count ->
        [0] La partie est finie, et personne n'a marqué
        [one] 🏆 { $winners } gagne la partie !
       *[other] 🏆 { $winners } gagnent la partie !
    }
party-round-over = Manche { $round } sur { $rounds }. { $more ->
        [0] {"**"}Scores** montre qui a gagné.
       *[other] {"**"}Jouer** lance la suivante, quand tout le monde a fini.
    }
word-party-lobby =
    ### 🎉 MagicWord à plusieurs · { $title }
    Trois manches d'environ une minute, de 2 à 25 à la fois. Trouve des mots sur des cases voisines, et envoie-les avec `/w chat chats`.
word-party-round = ### 🎉 La manche { $round } sur { $rounds } { $open ->
        [1] est lancée : fin { $until }
       *[0] se termine
    }
card-party-lobby =
    ### 🎉 FindItOut à plusieurs
    De 3 à 8. Une personne tient une carte secrète et répond. Les autres questionnent à tour de rôle, et masquent des cartes. Plus tu devines tôt, plus tu marques.
card-party-round = ### 🎉 Manche { $round } : { $holder } tient la carte
card-party-reveal = La dernière carte était **{ $card }**, { $found ->
        [0] que personne n'a trouvée
        [one] trouvée par 1 personne
       *[other] trouvée par { $found } personnes
    }.
card-party-status = Manche { $round } · tes points : **{ $score }** · ⏱ { $deadline }
card-party-ask =
    ### À toi : questionne { $holder }
    Choisis le début.
card-party-reply =
    ### { $question }
    Dis la vérité : tu marques à chaque bonne réponse des autres.
card-party-confirm =
    ### Proposer « { $card } » ?
    Tu n'as qu'un essai dans cette manche.
card-party-guessed = ### { $points ->
        [0] ❌ Ce n'était pas elle
       *[other] ✅ Gagné ! +{ $points }
    }
    La manche suivante commence quand les autres ont deviné.
card-party-away = ### La partie continue sans toi
card-party-call = { $player }, la partie est en cours. Ouvre ton plateau.
card-party-asking = { $player } cherche une question…
card-party-replying = { $question } On attend { $player }…
card-party-flipping = { $exchange } · on masque des cartes…
card-party-guessing = Plus de questions : derniers essais…

## Learning and authoring

lesson-title = ### 📖 { $section } · { $page }/{ $pages }
lesson-empty = Aucun mot à afficher.
lesson-bonus = {" "}💎 rare
lesson-path = -# ✅ trouvé, ▫️ raté. L'image trace **{ $word }**.
gender = { $mark }.
lesson-first = ### 📖 Mots à retenir
lesson-section-first = Mots à retenir
lesson-section-found = Tes mots et leurs formes
lesson-section-level = Mots ratés de niveau { $level }
lesson-section-other = Autres mots ratés
learn-lexicon =
    ### 📚 Cinq minutes par jour
    Chaque jour, découvre quelques mots, trouve-les dans une grille et révise ceux qui sont à revoir.
    {"**"}Quelle langue apprends-tu ?**
learn-level =
    ### 📚 { $title }
    {"**"}Par où commences-tu ?** `/learn` s'en souvient, et son option `level` le change.
learn-title = ### 📚 Leçon · { $title } · grille { $grid } sur 2
learn-new = Lis d'abord ces nouveaux mots :
learn-nothing-new = Cette grille révise des mots déjà vus.
learn-halfway = À mi-chemin ! **Grille suivante** donne le reste de la leçon.
learn-done = 🎉 **Leçon terminée !** Nouveaux mots du jour : **{ $new }**
learn-share = 📚 { $player } a fait sa leçon du jour ({ $title }). Nouveaux mots : **{ $new }** · mots connus : **{ $known }**
review-title = ### 🗃️ Révision · { $title }
learn-task =
    {"**"}Jouer** affiche une grille et le sens { $count ->
        [one] d'un mot
       *[other] de { $count } mots
    }. Suis chaque mot de case en case voisine, et envoie-le avec `/w` ou **Écrire**.
learn-expired = Cette grille a trop attendu.
learn-over = Mots trouvés : **{ $met }** sur { $count }
learn-counts = Mots connus : **{ $known }** sur { $met } · à revoir d'ici demain : **{ $tomorrow }**
learn-still-due = -# Dont déjà à revoir : { $count }. Continue pour les réviser maintenant.
define-no-meaning = Ce lexique ne lui donne pas de sens.
define-level = niveau { $level }
define-forms =
    Formes :
    { $lines }
define-others =
    Autres lectures :
    { $lines }
define-link = Voir dans un dictionnaire
wordbox =
    ### 🗃️ Ton carnet de mots ({ $count }) · { $page }/{ $pages }
    { $lines }
    -# Les mots à revoir d'abord. Un mot gagne des étoiles quand tu t'en souviens au fil des jours et des semaines.
wordbox-saved = 🗃️ **{ $word }** est dans ton carnet. `/wordbox review` cache tes mots dans une grille.
wordbox-removed = **{ $word }** n'est plus dans ton carnet.
wordbox-exported = Dans Anki, choisis Fichier, puis Importer, et prends ce fichier.
set-title =
    ### 🚩 `{ $name }` · grille { $page } sur { $pages }
    -# Objectifs en tout : { $tasks } · { $published ->
        [1] publiée
       *[0] ouverte aux autres dès que la modération lance `/author publish`
    }
set-empty = La série `{ $name }` n'a pas d'objectifs. Ajoutes-en avec `/author import` ou `/author word`.
set-left-out =
    ⚠️ Écartés ({ $count }) :
    { $lines }
set-replaced = ♻️ Remplacés ({ $count }) : { $old }
set-duplicate = une ligne précédente a le même mot
set-too-few-forms = le lexique a trop peu de ces formes
set-list = { $count ->
        [0] Pas encore de série ici. `/author import` en crée une à partir d'une fiche de vocabulaire.
       *[other]
            ### Séries
            { $lines }
    }
set-listing = - `{ $name }` en `{ $lexicon }`, grilles : { $pages }{ $published ->
        [1] {""}
       *[0] {" "}(non publiée)
    }
set-published = { $on ->
        [1] ✅ Tout le monde ici peut y jouer : `/magicword conquer set:{ $name }`, en duel, ou avec `/massive start`. Si un programme prend des séries, elle reste scellée jusqu'à sa manche.
       *[0] `{ $name }` est de nouveau réservée à la personne qui l'a écrite.
    }
set-deleted = La série « { $name } » est supprimée. Ses parties en cours continuent.
sheet-columns = Mots : { $words } · indices : { $clues }
sheet-column = colonne { $number } (« { $text } »)
sheet-no-column = aucune colonne
sheet-unread = Non lu : { $columns }.
sheet-shortened = Réduit à un mot ({ $count }) : { $rows }.
sheet-foreign = La plupart de ces mots ne sont pas dans le lexique « { $lexicon } », qui en a { $known } sur { $all }. Vérifie la colonne des mots, et `{ $dashes }lexicon`.
sheet-heading = prise pour un titre ou un en-tête
sheet-no-word = elle n'a pas de mot
paste-title = Colle ton vocabulaire
paste-label = Un mot et son indice par ligne

## La page tactile

touch-offer = **Tactile** ouvre une page où tu glisses le doigt sur les cases. Ton chrono démarre quand tu y appuies sur **Jouer**. Garde ce lien pour toi : il joue en ton nom.
touch-projector = Cette page montre le classement en direct et le temps restant, sans grille ni carte secrète. Son lien vaut 12 heures.
touch-connecting = Connexion…
touch-offline = Pas de connexion. Ta partie est sauvegardée ; nouvel essai…
touch-bad-key =
    ### Ce lien ne marche plus
    Demandes-en un autre dans Discord : `/magicword grid` ou `/finditout board` ramène ta partie, avec **Tactile**.
touch-replaced =
    ### Tu as trop de pages ouvertes
    Recharge celle-ci pour jouer ici.
touch-word = Glisse, ou tape un mot
touch-send = Envoyer
touch-ask = Demander
touch-menu = Plus
touch-news = Ce qui se passe
touch-met = Fait
touch-unmet = À faire
touch-ranks = Classement
touch-cards = Cartes
touch-tiles = Cases, en quatre rangées de quatre
touch-time-left = Temps restant
touch-save = Garder
touch-saved = Gardé
touch-how = -# Glisse sur des cases voisines, diagonales comprises, puis lève le doigt. Recule pour annuler. Ou tape un mot, puis Entrée.
touch-rush =
    ### 🔤 MagicWord · { $title }
    Trouve le plus de mots possible en **{ $seconds } secondes**.
    - Un mot a { $least } lettres ou plus, et les longs rapportent plus.
    - Des formes d'un même mot à la suite (joue, joues, jouer) font un **combo**.
touch-conquer =
    ### 🚩 Conquer · { $title }
    Remplis les objectifs (**{ $count }**) au plus vite, en { $minutes } minutes au plus.
touch-learn-task = {"**"}Jouer** montre une grille et des sens ({ $count }). Trouve le mot de chacun.
touch-go = C'est parti ! Glisse sur les cases pour former un mot.
touch-score = {"**"}Score : { $score }** · { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
touch-too-fast = ✋ Trop vite ! Tu as environ un essai par seconde, erreurs comprises. Réessaie ce mot.
touch-finish = ### Terminer cette manche maintenant ?
touch-closing = ⏱ Temps écoulé ! On compte les derniers mots…
touch-over = ### 🏁 Manche finie · Score : { $score }
touch-round = Manche { $round } sur { $rounds }
touch-next-round = Manche suivante
touch-sealed = -# D'autres peuvent encore jouer cette grille : les mots manqués restent cachés jusqu'à sa fermeture.
touch-unranked = -# Cette manche n'est pas classée.
touch-contest = ### { $format ->
        [daily] 📅 Grille du jour
        [world] 🌍 Grille du monde
        [massive] 📣 MagicWord pour tous
        [party] 🎉 MagicWord à plusieurs
       *[alone] 🚩 Conquer
    } · { $title }
touch-lobby = Grille { $round } sur { $rounds }. **Jouer** lance ton chrono, pour un seul essai.
touch-join = Pour participer, appuie sur **Jouer** dans le salon.
touch-played = Il ne te reste aucune manche à commencer ici.
touch-closed = C'est terminé.
touch-players = Joueurs ({ $count }) : { $players }
touch-waiting =
    ### En attente d'un adversaire…
    La partie s'affichera ici dès qu'elle commencera.
touch-own-card = Ta carte
touch-task-ask = ### { $state ->
        [last] Plus qu'un suspect : touche-le pour deviner
        [stuck] Le bot n'a plus de question : touche une carte pour deviner
       *[open] À toi : demande, ou touche une carte pour deviner
    }
touch-bonus = {"**"}Essai bonus** : touche la carte qu'avait { $opponent }.
touch-guess-warning = { $bonus ->
        [1] Une erreur ne coûte rien.
       *[0] Si tu devines juste tu gagnes, sinon tu perds.
    }
touch-one-guess = Tu as un seul essai dans cette manche.
touch-may-guess = -# Touche une carte pour la proposer.
touch-holder = Manche { $round } : **{ $holder }** a la carte
touch-last-chance = -# Un dépassement de temps de plus, et tu perds.
touch-misspelt = ### « { $word } » n'est pas dans le dictionnaire
touch-ask-anyway = Demander quand même
touch-questionnaire = 📝 Le questionnaire de l'étude est prêt : lance `/study questionnaire` dans Discord.

## Studies

studies-title = ### 🔬 Étude : { $name }
studies-version = -# Texte de consentement { $version }, page { $page } sur { $pages }. `/study leave` retire tes données à tout moment.
studies-declined = Tu ne participes pas à l'étude, et aucune de tes parties n'y entrera. Tu peux jouer comme d'habitude.
studies-member = Tu y participes, sous le code **{ $code }**. Parties jouées : **{ $played }**.
studies-how = -# Seules comptent les parties lancées d'ici ou par `/study play`. `/study leave` retire tes données.
studies-starts = Début des parties : { $time }.
studies-ends = Fin : { $time }.
studies-over = L'étude est terminée.
studies-due = 📝 Son questionnaire t'attend.
studies-not-due = Le questionnaire viendra { $games ->
        [0] à la fin de l'étude
        [one] après une autre partie
       *[other] après { $games } autres parties
    }.
studies-answered = ✅ Tu as répondu à son questionnaire. Merci !
studies-item =
    -# { $number } sur { $count }
    ### { $text }
studies-thanks = ### ✅ Tes réponses sont enregistrées
studies-comment = Ton commentaire
studies-no-names = Ne nomme personne, pas même toi.
studies-leaving =
    ### Quitter l'étude { $name } ?
    Ton code, tes réponses au questionnaire et ton commentaire sont effacés, et tes tours et tes mots ne seront plus exportés avec l'étude. Tes partenaires gardent leurs tours, avec tes réponses. Les fichiers déjà exportés ne peuvent pas être rappelés.
studies-left = ✅ Tu as quitté l'étude, et tes données n'y sont plus. Tu gardes tes points.
select-other-study = Quitter plutôt une autre étude
studies-waiting =
    ### 🔬 Recherche d'un autre participant…
    Vous vous verrez sous des noms inventés. La partie s'affichera ici dès que quelqu'un viendra.
studies-waited = Personne de nouveau pour l'instant. **Chercher encore** accepte aussi ton dernier partenaire. La recherche s'arrête { $until }.
studies-condition = - **{ $name }** · participants : { $participants } · parties jouées : { $played } · questionnaires : { $answered }
studies-status =
    Retraits par `/study leave` : { $withdrew }. Une partie compte une fois par personne.
    { $over ->
        [1] `/studies export` donne les tableaux et le rapport.
       *[0] Elle est ouverte : demande aux participants de lancer `/study join`.
    }
studies-last-call = L'étude est terminée. Si tu y as participé sans répondre à son questionnaire, c'est le moment.
studies-exported = Le rapport et les tableaux, sans noms ni identifiants Discord. Participants : { $count }. Relis les commentaires avant de les transmettre, et exporte de nouveau si quelqu'un se retire.
design-too-big = Le fichier d'une étude fait { $kibibytes } Kio au plus.
design-not-text = Ce n'est pas du texte en UTF-8. Enregistre l'étude en texte brut, en UTF-8.
design-syntax = Le TOML de l'étude a une erreur à la ligne { $line } : { $detail }
design-entries = « { $key } » doit avoir de { $least } à { $most } entrées.
design-length = Chaque texte de « { $key } » doit avoir de 1 à { $most } caractères.
design-name = « { $name } » ne convient pas comme nom. Il en faut un à l'étude et à chaque condition, item et sous-échelle : jusqu'à { $most } lettres, chiffres, points ou tirets.
design-twice = L'étude nomme « { $name } » deux fois.
design-dates = « ends » précède « starts », ou est déjà passé.
design-board = Dans la condition { $condition }, « cards » doit valoir 8, 16, 24 ou 32, et « difficulty » de 0 à 1.

## Lexicons

lexicon-draft =
    ### Aperçu de « { $name } »
    { $replaces ->
        [1] **Valider** le met à la place du lexique qui porte déjà ce nom.
       *[0] **Valider** le met en jeu.
    }
lexicon-imported = ✅ Tout le monde ici peut y jouer : `/magicword rush lexicon:{ $name }`
lexicon-amended =
    ### « { $name } » est modifié
    Cela vaut pour les nouvelles grilles, pas pour les parties en cours.
lexicon-shown =
    ### { $name }
    Accents : { $accents } · méthode : { $method } · seuil : { $threshold }{ $added ->
        [0] {""}
        [one] {" "}· 1 ajouté : { $additions }
       *[other] {" "}· { $added } ajoutés : { $additions }
    }{ $banned ->
        [0] {""}
        [one] {" "}· 1 banni : { $bans }
       *[other] {" "}· { $banned } bannis : { $bans }
    }
    La spécification jointe contient tous les réglages. Modifie-la et envoie-la avec `/lexicon set spec`.
lexicon-list =
    ### Lexiques de ce serveur
    { $lines }
lexicon-listing = - `{ $name }` { $title } { $origin ->
        [uploaded] (importé ici)
        [changed] (partagé, modifié ici)
       *[shared] (partagé)
    }
lexicon-word = ✅ { $change ->
        [add] **{ $word }** compte dans « { $name } »
        [ban] **{ $word }** est banni de « { $name } »
       *[reset] **{ $word }** redevient comme dans le fichier de « { $name } »
    }, dès la prochaine grille.
lexicon-exported = Voici « { $name } » et sa spécification. `/lexicon upload` accepte les deux.
lexicon-in-use = ### Supprimer « { $name } » ? Il sert encore
lexicon-in-schedules = - Les programmes de ces salons sauteront leurs grilles nouvelles : { $channels }
lexicon-in-sets = - Ces séries resteront jouables, mais ne pourront plus changer : { $sets }
lexicon-in-settings = - `/settings` en fait un lexique habituel, qui reviendra à celui par défaut.
lexicon-removed = ✅ Le « { $name } » de ce serveur est retiré. Un lexique partagé de ce nom retrouve son état d'origine.
word-refused = Ce mot n'est pas jouable : { $reason }.

preview-counts = Formes : { $rows } · mots jouables : { $words } · racines : { $roots }
preview-alphabet = Alphabet ({ $count }) : { $letters }
preview-first = Première ligne : form « { $form } », root « { $root } », features « { $features } »
preview-sample = Exemple de grille, avec { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    } :
preview-problems = { $count ->
        [0] Aucune ligne n'est écartée.
        [one] 1 ligne est écartée du jeu :
       *[other] { $count } lignes sont écartées du jeu :
    }
preview-problem = { $line ->
        [0] {""}
       *[other] ligne { $line },{" "}
    }« { $text } » : { $reason }
preview-no-font = Aucune police ici ne dessine { $count ->
        [one] cette lettre
       *[other] { $count } lettres
    } : { $letters }. La grille en texte reste complète ; la personne qui gère le bot peut installer une police adaptée.
preview-no-blocklist = Aucune insulte n'y est bloquée. Il faut pour cela une ligne de spécification comme « LANGUAGE: fr », pour une des langues fournies.
preview-too-short = Cette liste est trop courte pour bien remplir des grilles. Pour une fiche de vocabulaire, `/author import` place tes mots dans les grilles d'un lexique complet.
note-unused-column = La colonne « { $name } » ne sert pas. Si elle contient des racines, traits ou définitions, dis-le avec `{ $dashes }columns`.
note-unused-sheet = Seule la première feuille est lue, pas « { $name } ».
note-unused-dictionary = Le zip contient plusieurs dictionnaires, et seul « { $name } » est lu. Pour un autre, zippe ses fichiers .aff et .dic seuls.
note-no-affixes = Ce dictionnaire Hunspell est venu sans son fichier .aff, qui ajouterait les formes des mots. Zippe ensemble le .aff et le .dic.
note-names-left-out = Noms propres, abréviations et autres entrées qui ne se jouent pas, écartés : { $count }.
note-shortest-kept = Le dictionnaire a plus de formes qu'un lexique n'en contient. Les { $rows } plus courtes sont gardées, jusqu'à { $letters } lettres.
note-frequencies = La liste donne une fréquence à { $matched } des { $rows } formes. Celles qui n'en ont pas comptent, mais aucune grille n'est bâtie sur elles.
left-out-title = prise pour un titre
left-out-header = prise pour un en-tête
left-out-no-form = aucune forme
left-out-extra-cells = elle a plus de cellules que de colonnes
left-out-other-format = ce n'est pas une ligne de { $format }
left-out-encoding = elle n'est pas en { $encoding }, que déclare le fichier .aff ; indique un autre encodage avec `{ $dashes }encoding`
left-out-long-cell = une cellule dépasse { $most } caractères
left-out-bad-frequency = « { $value } » n'est pas une fréquence Zipf de 0 à 9
unplayable-space = il y a plusieurs mots
unplayable-sign = « { $sign } » n'est pas une lettre (la règle « RW: { $sign }= » l'enlèverait)
unplayable-too-short = il a moins de { $least } lettres
unplayable-too-long = il est trop long pour une grille
unplayable-blocked = il est sur la liste des insultes et obscénités
unplayable-banned = il est banni ici

file-empty = Le fichier est vide : aucune ligne de mots.
file-not-text = C'est un fichier { $kind }, pas un tableau. Envoie du texte (.tsv, .csv, .txt) ou un classeur (.xlsx, .xls, .ods).
file-binary = Le fichier n'est pas du texte. S'il est en UTF-16 sans BOM, règle `{ $dashes }encoding` sur utf-16le.
file-large-xls = Ce classeur .xls est trop grand pour être lu sans risque. Enregistre-le en .xlsx ou en CSV.
file-damaged = Le fichier { $kind } est abîmé, tronqué ou protégé par un mot de passe. Réenregistre-le.
file-several-files = Le zip contient plusieurs fichiers ({ $names }). Zippe le lexique seul.
file-too-big = Décompressé, le fichier dépasse la limite de { $mebibytes } Mio.
file-long-line = La ligne { $line } dépasse la limite de { $kibibytes } Kio. Mets un mot par ligne.
file-too-many-columns = La ligne { $line } a plus de { $most } colonnes. Mets un mot par ligne.
file-too-many-files = Le zip contient plus de { $most } fichiers. N'y mets que le nécessaire.
import-too-much-memory = Ces mots prendraient plus de { $mebibytes } Mio de mémoire. Retire les formes rares ou les longues définitions.
import-too-many-rows = Le fichier dépasse la limite de { $most } lignes (MAX_LEXICON_ROWS).
import-too-many-letters = Le fichier a plus de { $most } lettres différentes : c'est trop pour un alphabet.
file-encoding = Le fichier n'est pas en { $encoding } à la ligne { $line }. Enregistre-le en UTF-8, ou indique son encodage avec `{ $dashes }encoding` : les anciens Excel utilisent windows-1252.
file-unknown-encoding = « { $label } » n'est pas un encodage. Essaie utf-8, windows-1252 ou windows-1251 pour `{ $dashes }encoding`.
import-unknown-column = « { $name } » n'est pas une colonne. `{ $dashes }columns` accepte form, root, features, frequency, definition, et - pour en ignorer une.
import-no-form-column = `{ $dashes }columns` doit dire quelle colonne est form, comme dans root,form,features.
import-repeated-column = La colonne « { $name } » est en double. Nomme chacune une seule fois avec `{ $dashes }columns`, et mets - pour celles à ignorer.
file-open-quote = Un guillemet reste ouvert à la ligne { $line }, et avalerait les suivantes. Ferme-le ou enlève-le.
import-swapped = Les colonnes semblent inversées : les racines dans la première, leurs formes dans la seconde. Règle `{ $dashes }columns` sur root,form,features, ou sur form,root,features si l'ordre est bon.
import-misplaced = « { $value } », ligne { $line }, est à la place d'une forme ou d'une racine. Nomme les colonnes dans l'ordre avec `{ $dashes }columns`, comme form,features, ou form,- pour en ignorer une.
import-unnamed = Une colonne n'a pas d'usage connu, par exemple « { $value } », ligne { $line }. Nomme les colonnes dans l'ordre avec `{ $dashes }columns`, comme form,root,features,definition.
import-not-zipf = « { $value } », ligne { $line }, n'est pas une fréquence Zipf de 0 à 9. Convertis cette colonne, ou ignore-la avec un - dans `{ $dashes }columns`.
import-long-sheet = Une fiche de vocabulaire a { $most } lignes au plus. Divise-la en séries, ou utilise `/lexicon upload` pour une langue entière.
import-no-root-column = La table des sens n'a pas de colonne `root`. Sa première ligne doit nommer ses colonnes.
import-no-stems = C'est un fichier .aff de Hunspell, qui ne contient aucun mot. Zippe-le avec son .dic.
import-bad-affix = La ligne { $line } du fichier .aff est une règle incomplète, ou n'est pas dans l'encodage que déclare sa ligne SET.
import-too-many-affixes = Les affixes de ce dictionnaire se combinent de trop de façons pour être développés. Envoie plutôt une liste de ses formes.
import-no-frequencies = Le fichier de `{ $dashes }frequencies` doit avoir un mot et son nombre d'occurrences ou sa valeur Zipf par ligne. Des rangs ne suffisent pas.
import-other-frequencies = Le fichier de `{ $dashes }frequencies` ne contient aucune forme de ce lexique qui soit sans fréquence. Est-il d'une autre langue ?
import-bad-level = La ligne { $line } de la table des sens a le niveau « { $value } ». Écris un niveau de A1 à C2, ou rien.
import-no-words = Il ne reste aucun mot à jouer. Une forme est un seul mot fait de lettres, en première colonne, sauf si un en-tête ou `{ $dashes }columns` dit autre chose.

spec-file-encoding = La spécification n'est pas en UTF-8 à la ligne { $line }. Enregistre-la en UTF-8.
spec-file-not-text = La spécification doit être un fichier de texte brut.
spec-faults =
    La spécification contient { $count ->
        [one] une erreur
       *[other] { $count } erreurs
    }, donc rien n'a changé :
    { $lines }
spec-line = - ligne { $line } : { $fault }
spec-unknown-key = « { $key } » n'est pas une clé ; une ligne ressemble à « ACCENTS: strip »
spec-syntax = écris comme « { $example } »
spec-number = « { $value } » n'est pas un nombre de { $low } à { $high }
spec-too-long = « { $value } » dépasse { $most } caractères
spec-not-one-letter = « { $value } » n'est pas une seule lettre ; sépare-les par des virgules
spec-too-many-rules = il peut y avoir { $most } règles du même type au plus

key-name = Le nom affiché en jeu.
key-language = Un code de langue. Il choisit la liste d'insultes à bloquer, et la casse turque.
key-rw = Réécritures, dans l'ordre : les sources séparées par des virgules, puis le remplacement, même vide.
key-accents = keep, ou strip pour jouer é comme e.
key-keep = Les lettres qui gardent leur accent quand les autres le perdent.
key-lookalikes = merge joue les accents toniques, les lettres finales et les sosies comme la lettre simple ; keep les distingue.
key-tile = Les lettres d'une même case.
key-letters = equal donne 1 point par lettre ; auto paie plus les lettres rares.
key-letter = Les points de lettres précises.
key-length = Les points d'un mot de tant de lettres. Toute autre longueur vaut son nombre de lettres moins un.
key-combo = Les points de chaque rang dans une suite de formes d'une racine. Le dernier vaut pour la suite.
key-rarity = Un bonus pour les mots sous une fréquence Zipf.
key-min_length = Le plus court mot qui compte.
key-method = La création des grilles : search, ou bigram comme dans l'article.
key-threshold = La part des paires de lettres les plus rares que la méthode bigram écarte, en pour cent.
key-root_label = Le nom de la deuxième colonne, en jeu.
key-feature = Le nom d'un trait, en jeu.
key-definition_url = Où mène le lien d'un mot.

## Features of the shipped lexicons' words

feature-pos-noun = nom
feature-pos-verb = verbe
feature-pos-modal = verbe modal
feature-pos-adj = adjectif
feature-pos-adv = adverbe
feature-pos-art = article
feature-pos-det = déterminant
feature-pos-pron = pronom
feature-pos-prep = préposition
feature-pos-contr = contraction
feature-pos-conj = conjonction
feature-pos-num = numéral
feature-pos-intj = interjection
feature-pos-particle = particule
feature-pos-pred = prédicatif
feature-number-sg = singulier
feature-number-pl = pluriel
feature-gender-m = masculin
feature-gender-f = féminin
feature-gender-n = neutre
feature-person-1 = 1re personne
feature-person-2 = 2e personne
feature-person-3 = 3e personne
feature-person-12 = 1re ou 2e personne
feature-person-13 = 1re ou 3e personne
feature-person-23 = 2e ou 3e personne
feature-case-nom = nominatif
feature-case-gen = génitif
feature-case-dat = datif
feature-case-acc = accusatif
feature-case-ins = instrumental
feature-case-prep = prépositionnel
feature-case-voc = vocatif
feature-degree-comp = comparatif
feature-degree-sup = superlatif
feature-form-base = forme de base
feature-form-present = présent
feature-form-third = 3e personne du singulier
feature-form-past = prétérit
feature-form-pastpart = participe passé
feature-form-ing = forme en -ing
feature-form-inf = infinitif
feature-form-imp = impératif
feature-form-part = participe
feature-form-shortpart = participe court
feature-form-ger = gérondif
feature-form-short = forme courte
feature-tense-inf = infinitif
feature-tense-infpers = infinitif personnel
feature-tense-zuinf = infinitif avec zu
feature-tense-pres = présent
feature-tense-impf = imparfait
feature-tense-past = { $language ->
        [ru] passé
        [de] prétérit
       *[other] passé simple
    }
feature-tense-plup = plus-que-parfait
feature-tense-fut = futur
feature-tense-cond = conditionnel
feature-tense-subj = subjonctif présent
feature-tense-subjimpf = subjonctif imparfait
feature-tense-subjfut = subjonctif futur
feature-tense-subj1 = subjonctif I
feature-tense-subj2 = subjonctif II
feature-tense-imp = impératif
feature-tense-ger = gérondif
feature-tense-part = participe
feature-tense-prespart = participe présent
feature-tense-pastpart = participe passé
feature-tense-part1 = participe présent
feature-tense-part2 = participe passé
feature-clitic-yes = avec un pronom
feature-use-old = vieilli ou littéraire
feature-ending-e = terminaison -e
feature-ending-em = terminaison -em
feature-ending-en = terminaison -en
feature-ending-er = terminaison -er
feature-ending-es = terminaison -es

## Commands: a description has 100 characters at most

command-help = Comment jouer aux deux jeux
command-finditout = Trouve la carte secrète adverse par des questions oui/non
command-finditout-play = Défie quelqu'un, ou relève un défi en attente
command-finditout-play-opponent = Qui affronter ; laisse vide pour défier tout le monde
command-finditout-play-cards = Combien de cartes (16)
command-finditout-play-difficulty = De 0 pour des cartes variées à 1 pour des cartes proches (0.2)
command-finditout-play-pace = Le temps pour chaque coup (live)
command-finditout-play-deck = Les cartes à utiliser (le paquet habituel du serveur)
command-finditout-play-anywhere = Jouer contre une personne inconnue, de n'importe quel serveur ou MP
command-finditout-solo = Joue contre le bot, à ton rythme
command-finditout-solo-cards = Combien de cartes (16)
command-finditout-solo-difficulty = De 0 pour des cartes variées à 1 pour des cartes proches (0.2)
command-finditout-solo-deck = Un paquet intégré, comme everyday-fr
command-finditout-solo-daily = Le plateau du jour, le même pour tous : un essai, avec le moins de questions possible
command-finditout-party = Ouvrir une partie de 3 à 8 personnes, ou rejoindre celle du salon
command-finditout-party-cards = Combien de cartes (16)
command-finditout-party-deck = Les cartes à utiliser (le paquet habituel du serveur)
command-finditout-accept = Accepte le défi qui t'attend
command-finditout-board = Réaffiche ton plateau
command-finditout-ask = Pose une question oui/non sur la carte adverse
command-finditout-ask-relation = Le début de la question
command-finditout-ask-target = Sa fin, en un mot ou deux
command-finditout-ask-anyway = L'envoyer même si un mot n'est pas dans le dictionnaire
command-finditout-reply = Réponds à la question sur ta carte
command-finditout-reply-answer = Ta réponse
command-finditout-flip = Masque les cartes que la réponse élimine, ou découvre-les à nouveau
command-finditout-flip-cards = Noms ou numéros séparés par des virgules
command-finditout-flip-done = Finir aussi ton tour
command-finditout-guess = Devine la carte adverse : juste, tu gagnes ; faux, tu perds
command-finditout-guess-card = Un nom ou un numéro
command-finditout-resign = Abandonne ta partie, ou retire ton défi
command-magicword = Trouve des mots dans une grille de lettres
command-magicword-rush = Trouve un maximum de mots en deux minutes
command-magicword-rush-lexicon = La langue ou la liste de mots (celle du serveur)
command-magicword-conquer = Atteins vite des objectifs : indices, combos et formes
command-magicword-conquer-set = Une série écrite par quelqu'un ; laisse vide pour des objectifs inédits
command-magicword-conquer-lexicon = La langue ou la liste de mots (celle du serveur)
command-magicword-duel = Défie quelqu'un en trois manches, ou reprends ton duel
command-magicword-duel-opponent = Qui affronter ; laisse vide pour défier tout le monde
command-magicword-duel-lexicon = La langue ou la liste de mots (celle du serveur)
command-magicword-duel-mode = Le mode de la première manche (rush)
command-magicword-duel-set = Jouer les premières grilles d'une série
command-magicword-duel-anywhere = Jouer contre une personne inconnue, de n'importe quel serveur ou MP
command-magicword-party = Ouvrir trois courtes manches de 2 à 25 personnes, ou rejoindre celles du salon
command-magicword-party-lexicon = La langue ou la liste de mots (celle du serveur)
command-magicword-daily = La grille du jour, de ce serveur ou du monde : une seule tentative
command-magicword-daily-lexicon = La langue ou la liste de mots (celle du serveur)
command-magicword-daily-world = La grille commune au monde entier, avec ton centile
command-massive = MagicWord pour tout le salon
command-massive-start = Ouvre une manche collective pour tout le monde ici
command-massive-start-rounds = Combien de grilles (1, ou toute une série)
command-massive-start-minutes = Leur durée d'ouverture (10, ou selon les grilles) ; un jour fait 1440
command-massive-start-set = Une série à conquérir, au lieu de grilles inédites
command-massive-start-lexicon = La langue ou la liste de mots (celle du serveur)
command-massive-schedule = Ouvre une manche collective ici chaque jour ou semaine, avec un classement de saison
command-massive-schedule-repeat = Quels jours (tous les jours), ou off
command-massive-schedule-time = L'heure (18:00)
command-massive-schedule-timezone = Le fuseau horaire du serveur, retenu ensuite (UTC)
command-massive-schedule-rounds = Combien de grilles (1, ou toute une série)
command-massive-schedule-minutes = Leur durée d'ouverture (720)
command-massive-schedule-sets = Prendre la prochaine série publiée non jouée, tant qu'il y en a
command-massive-schedule-lexicon = La langue ou la liste de mots des grilles inédites (celle du serveur)
command-massive-schedule-role = Un rôle à mentionner quand une manche collective ouvre
command-massive-schedule-show = Montre seulement le programme, sa prochaine ouverture et pourquoi une a été sautée
command-massive-board = Ramène le tableau de la dernière manche collective en bas du salon
command-massive-projector = Donne une page à projeter, avec le classement en direct de la manche collective ou à plusieurs
command-massive-stop = Ferme tout de suite la manche collective du salon
command-massive-results = Obtiens les scores, mots et erreurs de chaque personne en CSV
command-massive-results-back = Combien de manches collectives avant la dernière (0)
command-massive-remove = Retire quelqu'un du classement de la dernière manche collective
command-massive-remove-player = Qui
command-author = Écris tes propres grilles conquer
command-author-import = Crée une série avec une fiche de vocabulaire ou des lignes collées
command-author-import-set = Le nom de la série, nouvelle ou non
command-author-import-file = Un classeur, un CSV, une liste, ou un export d'Anki ou de Quizlet ; laisse vide pour coller
command-author-import-lexicon = La langue des mots (celle du serveur)
command-author-import-encoding = Si le fichier n'est pas en UTF-8, par exemple windows-1252
command-author-word = Ajoute un mot à trouver par un indice, ou change son indice
command-author-word-set = Le nom de la série, nouvelle ou non
command-author-word-word = Le mot, même absent du lexique
command-author-word-clue = L'indice à afficher
command-author-word-lexicon = La langue d'une nouvelle série (celle du serveur)
command-author-combo = Ajoute un combo à faire
command-author-combo-set = Le nom de la série, nouvelle ou non
command-author-combo-root = Un mot dont les formes iront dans la grille
command-author-combo-count = Combien de formes de suite (3)
command-author-combo-lexicon = La langue d'une nouvelle série (celle du serveur)
command-author-forms = Ajoute des formes à trouver selon leurs traits
command-author-forms-set = Le nom de la série, nouvelle ou non
command-author-forms-features = Comme pluriel
command-author-forms-count = Combien de formes (3)
command-author-forms-lexicon = La langue d'une nouvelle série (celle du serveur)
command-author-remove = Retire un objectif d'une série
command-author-remove-set = Quelle série
command-author-remove-objective = Son mot, sa racine ou ses traits
command-author-show = Affiche une de tes séries, avec ses solutions
command-author-show-set = Quelle série
command-author-list = Liste les séries que tu peux jouer
command-author-publish = Ouvre une série à tout le serveur (demande Gérer les messages)
command-author-publish-set = Quelle série
command-author-publish-on = False la retire
command-author-delete = Supprime une de tes séries ; la modération peut toutes les supprimer
command-author-delete-set = Quelle série
command-wordbox = Ton carnet de mots à apprendre
command-wordbox-add = Garde un mot
command-wordbox-add-word = Le mot
command-wordbox-add-lexicon = Sa langue (celle du serveur)
command-wordbox-add-meaning = Ton propre indice
command-wordbox-list = Voir tes mots, ceux à revoir d'abord
command-wordbox-remove = Retire un mot
command-wordbox-remove-word = Quel mot
command-wordbox-review = Retrouve tes mots dans une grille, par leurs indices
command-wordbox-review-lexicon = Quelle langue (celle de ton mot le moins maîtrisé)
command-learn = La leçon du jour : quelques mots nouveaux et ceux à revoir
command-learn-lexicon = La langue à apprendre (celle de ta dernière leçon)
command-learn-level = Le niveau de tes nouveaux mots (comme la dernière fois)
command-define = Le sens, le niveau et les formes d'un mot
command-define-word = Le mot, sous n'importe quelle forme
command-define-lexicon = Sa langue (celle que tu apprends, ou celle du serveur)
command-wordbox-remove-lexicon = Sa langue, si tu l'as gardé dans plusieurs
command-wordbox-export = Obtiens tes mots en fichier pour Anki
command-magicword-grid = Réaffiche ta grille
command-w = Joue des mots sur ta grille
command-w-words = Mots séparés par des espaces ou des virgules
command-lexicon = Gère les langues et listes de mots du serveur
command-lexicon-upload = Ajoute ou remplace un lexique, après un aperçu
command-lexicon-upload-file = Un tableau de formes, racines et traits, ou un dictionnaire Hunspell en .zip ou .oxt
command-lexicon-upload-name = Le nom à taper pour jouer, comme anglais-a1
command-lexicon-upload-spec = Un fichier de spécification : accents, cases et scores
command-lexicon-upload-columns = Les colonnes dans l'ordre, comme root,form,features
command-lexicon-upload-encoding = Si le fichier n'est pas en UTF-8, par exemple windows-1252
command-lexicon-upload-frequencies = Une liste de mots avec leurs fréquences, pour bâtir les grilles sur des mots courants
command-lexicon-list = Liste les lexiques jouables sur ce serveur
command-lexicon-show = Affiche les chiffres, retouches et spécification d'un lexique
command-lexicon-show-name = Quel lexique
command-lexicon-set = Change les scores, accents ou grilles sans nouvel import
command-lexicon-set-name = Quel lexique
command-lexicon-set-letters = La valeur des lettres, comme k,w=10 z=8, ou auto, ou equal
command-lexicon-set-lengths = Les points par longueur, comme 7=9 8=11
command-lexicon-set-combo = Les points par rang dans un combo, comme 2=6 3=10
command-lexicon-set-accents = Si é est une lettre à part entière
command-lexicon-set-method = La création des grilles
command-lexicon-set-threshold = La part des paires de lettres rares que la méthode bigram écarte (81)
command-lexicon-set-line = Une ligne de spécification, comme TILE: qu
command-lexicon-set-spec = Un fichier de spécification entier, à la place de l'actuel
command-lexicon-word = Ajoute ou bannis un mot
command-lexicon-word-name = Quel lexique
command-lexicon-word-action = Quoi en faire
command-lexicon-word-form = Le mot tel qu'il s'écrit
command-lexicon-word-root = Sa racine pour les combos (lui-même)
command-lexicon-word-features = Ses traits, comme pos=noun;number=pl
command-lexicon-export = Obtiens un lexique et sa spécification en fichiers
command-lexicon-export-name = Quel lexique
command-lexicon-remove = Retire un import, ou annule les changements du serveur à un lexique partagé
command-lexicon-remove-name = Quel lexique
command-deck = Gère les paquets d'images du serveur
command-deck-upload = Ajoute ou remplace un paquet, après un aperçu
command-deck-upload-file = Un zip d'images nommées comme leurs cartes, avec un tableau si tu veux
command-deck-upload-name = Le nom à taper pour jouer, comme cuisine
command-deck-upload-encoding = Pour un tableau ou des noms de fichiers hors UTF-8, comme windows-1252 ou ibm866
command-deck-list = Liste les paquets jouables sur ce serveur
command-deck-remove = Retire un paquet importé ici
command-deck-remove-name = Quel paquet
command-knowledge = Ce que vos parties ont appris au bot
command-knowledge-about = Affiche ce qu'on sait d'une carte
command-knowledge-about-card = Quelle carte
command-knowledge-compare = Affiche ce qui distingue deux cartes
command-knowledge-compare-first = Une carte
command-knowledge-compare-second = Une autre carte
command-knowledge-stats = Affiche tout ce qui a été appris, et ta contribution
command-privacy = Tes données, et qui les reçoit
command-privacy-show = Affiche ce qui est conservé, et si tu partages
command-privacy-share = Partage tes tours de FindItOut avec la recherche, sous pseudonyme
command-privacy-share-on = False y met fin
command-privacy-export = Obtiens toutes tes données en fichier
command-privacy-delete = Efface toutes tes données
command-preferences = Voir ou changer tes réglages, valables où que tu joues
command-preferences-text_only = Du texte à la place des images
command-preferences-timezone = Où commence ta journée, pour ta série de jours et tes leçons
command-preferences-dm_moves = Recevoir un MP quand une partie t'attend
command-preferences-dm_lessons = Recevoir un MP quand ta leçon reste à faire
command-profile = Affiche le niveau, les points et les succès de quelqu'un
command-profile-player = De qui (toi)
command-leaderboard = Affiche le classement du serveur
command-leaderboard-game = Quel jeu (FindItOut)
command-leaderboard-period = Quelle période (cette semaine)
command-leaderboard-lexicon = Quel lexique de MagicWord (celui du serveur)
command-reports = Affiche les signalements de réponses fausses, et permet de les rejeter
command-reports-player = Les réponses de cette personne seulement
command-study = Participe à l'étude de ce serveur
command-study-join = Lis en quoi consiste l'étude, et choisis d'y participer ou non
command-study-play = Joue ta prochaine partie de l'étude
command-study-play-game = Quel jeu, si l'étude a les deux
command-study-questionnaire = Réponds au questionnaire de l'étude
command-study-leave = Quitte l'étude, et retires-en tes données
command-studies = Mène une étude avec les membres du serveur
command-studies-open = Ouvre une étude à partir de son fichier
command-studies-open-file = Son nom, son texte de consentement, ses conditions et son questionnaire, en TOML
command-studies-status = Compte les participants, les parties et les réponses par condition
command-studies-status-name = Quelle étude (la plus récente)
command-studies-export = Donne les tableaux et le rapport d'une étude
command-studies-export-name = Quelle étude (la plus récente)
command-studies-close = Termine l'étude, et demande dans le salon les réponses qui manquent
command-settings = Affiche et change les réglages du bot sur ce serveur
command-settings-locks = False ouvre tout ce que les niveaux verrouillent

choice-finditout = FindItOut
choice-magicword = MagicWord
choice-week = Cette semaine
choice-month = Ce mois-ci
choice-all = Depuis le début
choice-isa = IsA : Est-ce un… ?
choice-hasa = HasA : Est-ce que ça a… ?
choice-hasproperty = HasProperty : Est-ce… ?
choice-usedfor = UsedFor : Est-ce que ça sert à… ?
choice-capableof = CapableOf : Est-ce que ça peut… ?
choice-madeof = MadeOf : Est-ce fait en… ?
choice-partof = PartOf : Est-ce que ça fait partie de… ?
choice-atlocation = AtLocation : Est-ce qu'on en trouve dans… ?
choice-yes = oui
choice-no = non
choice-maybe = peut-être
choice-unclear = pas clair
choice-blitz = blitz : 30 secondes
choice-live = live : 90 secondes
choice-slow = slow : un jour
choice-keep = keep : garder
choice-strip = strip : enlever
choice-search = search : recherche
choice-bigram = bigram : bigrammes
choice-add = ajouter
choice-ban = bannir
choice-reset = rétablir
choice-rush = rush
choice-conquer = conquer
choice-daily = tous les jours
choice-monday = chaque lundi
choice-tuesday = chaque mardi
choice-wednesday = chaque mercredi
choice-thursday = chaque jeudi
choice-friday = chaque vendredi
choice-saturday = chaque samedi
choice-sunday = chaque dimanche
choice-a1 = A1 : débutant
choice-a2 = A2 : élémentaire
choice-b1 = B1 : intermédiaire
choice-b2 = B2 : avancé
choice-c1 = C1 : autonome
choice-c2 = C2 : maîtrise
choice-off = off : arrêter
