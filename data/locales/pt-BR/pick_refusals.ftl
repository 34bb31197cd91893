refused-pick-first = Escolha um hotel primeiro.
refused-not-pickable = Esse hotel não está disponível. Escolha outro.
refused-no-picks = Não há hotéis para escolher agora.
