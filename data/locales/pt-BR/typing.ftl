typed-short-forms = à noite=da noite, de noite=da noite, à tarde=da tarde, de tarde=da tarde, de manhã=da manhã, meio-dia=12:00, daqui a=em, depois de amanhã=em 2 dias, segunda-feira=seg, terça-feira=ter, quarta-feira=qua, quinta-feira=qui, sexta-feira=sex, segunda=seg, terça=ter, quarta=qua, quinta=qui, sexta=sex
typed-leads = às, à
typed-hour-marks = h, hs, hrs, horas
typed-minute-marks = min, m
typed-length-leads = em
typed-fillers = no, na, ao, dia, de, neste, nesta, este, esta
typed-unclear = próximo, próxima, que vem, meia-noite
typed-places = horário de brasília=America/Sao_Paulo, rio de janeiro=America/Sao_Paulo, belo horizonte=America/Sao_Paulo
