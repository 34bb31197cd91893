command-tournament-name = O nome do torneio
command-tournament-when = Quando começa, no fuso do servidor: sexta-feira 20:00, amanhã 20:30 ou 31/12 19:30
command-tournament-repeat = Abre o próximo automaticamente. Em branco, acontece só uma vez
switch-repeat-weekly = Toda semana
switch-repeat-monthly = Todo mês

refused-time-unreadable = Não entendi o dia e a hora. Tente `sexta-feira 20:00`, `amanhã 20:30`, `31/12 19:30` ou `em 2 horas`, sem fuso horário.
refused-time-needs-hour = Preciso de um dia e de uma hora exata, como `sexta-feira 20:00` ou `amanhã 20:30`.
refused-time-which-half = É de manhã ou à noite? Use o formato de 24 horas, como `20:00` ou `08:00`.
refused-time-which-day = Isso pode ser em dois dias diferentes. Digite `hoje` ou diga o mês, como em `5 de março 20:00`. Para meia-noite, digite `23:59`.
refused-time-wrong-weekday = Essa data cai em outro dia da semana. Qual dos dois você quis dizer?
refused-time-clocks-change = O horário muda nessa noite, então essa hora acontece duas vezes ou nenhuma. Escolha outra.
refused-time-past = Isso foi { $when }. Escolha um horário que ainda não passou.
refused-time-too-far = Isso é só { $when }. Escolha uma data nos próximos { $days } dias.
refused-tournament-already-here = Este canal já tem um torneio. Veja em `/hotels tournament`.
refused-two-starts = Informe `when` ou `starts`, não os dois.
refused-tournament-name-too-long = O nome pode ter até { $most } caracteres.
refused-too-late-to-admit = Não sobrou nenhuma rodada antes da final para quem chega agora.
refused-latecomer-in = Essa pessoa já está no torneio.
refused-latecomer-out = Essa pessoa foi removida do torneio ou saiu de vez, então não pode entrar.

do-post-sign-up = Abrir inscrições
do-another-time = Digitar outro horário
do-move-start = Remarcar
do-stop-repeating = Parar de repetir
do-admit = Incluir alguém
choose-latecomer = Quem chegou depois?

tournament-unnamed = Torneio
start-form-title = Quando começa?
start-field = Dia e hora
start-field-about = No fuso horário do servidor, { $zone }
start-field-example = sexta-feira 20:00
start-question =
    ### 🏆 { $name }
    O início seria **{ $date }** no seu horário, { $when }. É isso mesmo?
start-read-in = -# Ou seja, { $hour } no fuso do servidor, { $zone }. Quem gerencia o servidor pode mudar o fuso em `/hotels settings`.
start-then = 🔁 Depois, { $second }, { $third } e assim por diante.
start-only-this-one = Só este muda. Os próximos mantêm o dia e a hora.
start-no-event = -# Com a permissão **Criar eventos**, eu também colocaria o torneio nos eventos do servidor.
tournament-date = 📅 { $date }
tournament-repeats-weekly = 🔁 Toda semana
tournament-repeats-monthly = 🔁 Todo mês
tournament-repeat-goes-on = O próximo vai abrir mesmo assim. Para acabar com todos, toque antes em **Parar de repetir**.
tournament-repeat-ended = Não vai mais se repetir: { $count } seguidos não foram jogados. `/hotels tournament` abre outro.
tournament-repeat-stopped = Este é o último, e continua de pé.
tournament-moved = Remarcado para { $date }. Estou avisando quem se inscreveu.
tournament-admit-question = Quem chega depois joga a partir da próxima rodada e começa sem pontos.
tournament-admitted = { $player } joga a partir da próxima rodada.
tournament-told-reminder = ⏰ { $name } começa { $when }. Eu chamo você para a sua mesa.
tournament-told-reminder-too-few = ⏰ { $name } começa { $when } se { $fewest } pessoas se inscreverem. Até agora: { $count }. Chame alguém!
tournament-told-moved = 📅 { $name } mudou para { $date }. Se não puder ir, toque em **Sair do torneio**.
tournament-told-admitted = A organização incluiu você neste torneio de Hotels. Eu chamo você para a sua mesa na próxima rodada.
event-unnamed = Torneio de Hotels
event-about = Um torneio de Hotels, o jogo de tabuleiro. Para jogar, toque em Participar em { $channel }.
