# Definitions: their language, what is stored of them, and how they play.
