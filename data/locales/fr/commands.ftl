command-hotels = Jouer à Hotels, le jeu de société
command-start = Ouvrir une partie dans ce salon
command-board = Ramener le plateau et ses boutons en bas du salon
command-status = Toute la situation, par écrit
command-deed = Les prix et les loyers d’un hôtel
command-deed-hotel = Le nom de l’hôtel
command-log = Le déroulement de cette partie, tour par tour
command-history = Les parties terminées de ce serveur ou, en message privé, les tiennes
command-leaderboard = Le classement de ce serveur
command-stats = Les victoires et la cote d’un joueur ici ou, en message privé, tes niveaux et tes records
command-stats-player = De qui ? Laisse vide pour voir tes statistiques
command-rules = Comment jouer et lire le plateau
command-help = Cette liste de commandes
command-pings = Activer ou couper tes notifications de tour
command-pings-setting = Recevoir ou non une notification quand une partie t’attend
command-settings = Les règles, le rythme, la langue et les salons de ce serveur
command-forget-me = Effacer ton nom et ton identifiant de toutes les données du bot
switch-on = Oui
switch-off = Non
command-games = Tes parties en cours, à commencer par celles qui t’attendent
command-pause = Arrêter le chrono jusqu’à ce qu’un joueur reprenne la partie
command-resume = Reprendre une partie en pause
command-resign = Quitter la partie, ou céder ta place à l’ordi ou à quelqu’un
command-stop = Arrêter la partie avant la fin, avec un classement à la fortune

help-title = ### Commandes
pings-on = Je te préviendrai quand une partie t’attendra.
pings-off = Tu ne recevras plus de notification. `/hotels games` montre les parties qui t’attendent.

settings =
    ### Hotels dans ce serveur
    Un nouveau lobby démarre avec les règles, le rythme et la langue ci-dessous.
    On peut jouer dans { $channels }.
    { $threads ->
        [0] Une partie se joue là où on l’ouvre.
       *[other] Chaque partie ouvre son propre fil.
    }
every-channel = tous les salons
starters-language = Celle de qui ouvre la partie
choose-channels = Ne jouer que dans…
do-threads-on = Ouvrir un fil par partie

forget-question =
    {"**"}Effacer ton nom et ton identifiant de toutes les données du bot ?**
    Tes cotes et tes statistiques disparaîtront pour de bon, dans tous les serveurs. L’ordi prendra ta place dans les parties en cours. Les autres garderont leurs parties, où ne figurera que ta couleur. Les messages déjà publiés resteront.
forget-done = J’ai tout oublié de toi.
forget-cancelled = Je n’ai rien effacé.
do-forget-me = Oublie-moi
do-keep-me = Annuler

posted-below = Le plateau est en bas du salon.
pace-asked = Le rythme changera quand toute la table aura accepté.

resign-question =
    {"**"}Quitter cette partie ?** Tu ne pourras pas revenir.
    Si tu abandonnes, ton argent et tes hôtels vont à la Banque. Tu peux aussi les céder à l’ordi ou à quelqu’un, qui jouera à ta place.
resign-handed = L’ordi a pris ta place.
resign-offered = J’ai transmis ta proposition. Tu gardes ta place tant que la personne n’a pas accepté.
resign-done = Tu as abandonné.
resign-cancelled = Tu restes dans la partie.

games-title = ### Tes parties
games-none = Tu n’as aucune partie en cours. `/hotels start` en ouvre une.
games-due = 🔔 { $link } · **à toi**, fin du délai { $when }
games-waiting = 🔔 { $link } · **à toi**
games-away = 💤 { $link } · l’ordi garde ta place
games-paused = ⏸️ { $link } · en pause
games-running = 🎲 { $link } · tour { $turn }
games-lobby = 🪑 { $link } · pas encore commencée
games-shelved = 🗄️ { $link } · mise de côté au tour { $turn }, gardée jusqu’au { $until }
games-shelved-elsewhere = 🗄️ { $link } · mise de côté au tour { $turn }. Reprends-la dans son serveur avant le { $until }
games-more = -# Et { $count } de plus.

status-title = ### Tour { $turn } : { $player }
status-last-move = Dernier coup : { $player } fait { $roll } et s’arrête case { $space }.
status-paused = La partie est en pause.
status-player = { $player } · { MONEY($cash) } en poche · fortune **{ MONEY($worth) }** · { $space ->
        [0] au parking
       *[other] case { $space } ({ $kind })
    }
status-squares = {"\u00A0"}; emplacements libres en { $spaces }
status-for-sale = {"**"}À vendre**
status-lot = { $hotel } : { MONEY($price) }, à acheter en { $spaces }
status-lines = La ligne de la Banque suit la case { $bank }, celle de la Mairie la case { $town_hall }.
status-out = { $player } · hors jeu
status-land = { $hotel } : terrain nu
status-hotel = { $hotel } : { $built ->
        [one] { $built } bâtiment
       *[other] { $built } bâtiments
    } sur { $buildings }, { MONEY($rate) } la nuit, { $entrances }
status-complete = { $hotel } : achevé, avec base de loisirs, { MONEY($rate) } la nuit, { $entrances }
status-entrances = { $count ->
        [0] sans entrée
        [one] entrée case { $spaces }
       *[other] entrées cases { $spaces }
    }
