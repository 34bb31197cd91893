refused-time-zone-unknown = Je ne connais pas ce fuseau horaire. Tape ton pays ou sa capitale, comme `Belgique` ou `Paris`, ou un nom comme `America/Toronto`.
refused-time-zone-ambiguous = Cela peut désigner { $count } fuseaux horaires, comme { $zones }. Tape celui que tu veux, ou sa ville.
