refused-time-zone-unknown = Não conheço esse fuso horário. Digite `Horário de Brasília`, a cidade que dá nome ao seu fuso, como `São Paulo` ou `Manaus`, ou um nome como `America/Sao_Paulo`.
refused-time-zone-ambiguous = Isso pode ser qualquer um de { $count } fusos, como { $zones }. Digite o que você quer, ou a cidade dele.
