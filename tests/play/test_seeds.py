from escarmouche.web import seeds


def test_made_up_seeds_never_repeat_across_refills():
    made = [seeds.new_seed() for _ in range(3 * seeds.AT_A_TIME)]
    assert len(set(made)) == len(made)
    assert {len(seed) for seed in made} == {seeds.SEED_CHARACTERS}
