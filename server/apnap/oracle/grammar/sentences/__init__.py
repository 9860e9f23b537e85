"""How verbs make clauses, clauses make sentences, and sentences make a paragraph."""
