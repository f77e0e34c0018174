target_sources(reprise-bench PRIVATE baking.c)
