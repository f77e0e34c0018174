#include "support/rig.h"

#include "audio/sequencer.h"

/* At this tempo a row is not a whole number of frames. */
#define HEAD "tempo: 137\ninstrument: pip = [,0,1000,,.01,.01]\ninstrument: tone = [,0,,,,.01]\n"
#define ROW (RP_SAMPLE_RATE * 60.0 / 137 / 4)

static const RpStereo *play(const char *song, int rows) {
    const RpPack *pack = bake(ASSETS("tune.song", song));
    RpSequencer *sequencer = memset(scratch(sizeof *sequencer), 0x7f, sizeof *sequencer);
    int frames = (int)(rows * ROW);
    RpStereo *sound = scratch((size_t)(frames + RP_AUDIO_BLOCK) * sizeof *sound);
    rp_sequencer_start(sequencer, pack, asset_named(pack, "SONG_TUNE"));
    for (int done = 0; done < frames; done += RP_AUDIO_BLOCK) {
        rp_sequencer_render(sequencer, sound + done);
    }
    return sound;
}

/* An 'x' for each row that starts with sound, to within three frames. */
static const char *rhythm_of(const char *song, int rows) {
    const RpStereo *sound = play(song, rows);
    char *rhythm = scratch((size_t)rows);
    for (int row = 0; row < rows; row++) {
        int start = (int)(row * ROW);
        expect(!row || fabsf(sound[start - 1].left) < 1e-6f, "row %d comes early", row);
        rhythm[row] = fabsf(sound[start + 2].left) > 1e-4f ? 'x' : '.';
    }
    return rhythm;
}

TEST(a_song_loops_to_its_mark_or_ends) {
    const char *patterns = HEAD "pattern: a\npip x x x .\npattern: b\npip x ..\n";
    assert_string_equal(rhythm_of(format("%sorder: a b", patterns), 16), "xxx.x..xxx.x..xx");
    assert_string_equal(rhythm_of(format("%sorder: a loop b", patterns), 16), "xxx.x..x..x..x..");
    assert_string_equal(rhythm_of(format("%sorder: a b end", patterns), 16), "xxx.x...........");
}

TEST(the_tempo_never_drifts) {
    assert_int_equal(strspn(rhythm_of(HEAD "pattern: a\npip x\norder: a", 600), "x"), 600);
}

TEST(a_held_note_sounds_at_its_pitch_for_its_rows) {
    const RpStereo *sound = play(HEAD "pattern: a\ntone A5@0.5 --- ....\norder: a", 8);
    int rises = 0;
    float peak = 0;
    for (int i = 1; i < 8 * ROW - 1; i++) {
        rises += sound[i - 1].left <= 0 && sound[i].left > 0;
        peak = rp_max(peak, sound[i].left);
    }
    assert_near(rises, 880 * (3 * ROW / RP_SAMPLE_RATE + 0.01), 2);
    assert_near(peak, 0.15, 0.001);
}

TEST(an_echo_repeats_a_note_rows_later) {
    const RpStereo *sound = play("tempo: 137\necho_rows: 2\n"
                                 "instrument: pip = [,0,300,,.01,.01] echo=0.5 pan=1\n"
                                 "pattern: a\npip x .....\norder: a",
                                 6);
    float peaks[6] = {0};
    for (int i = 0; i < 6 * ROW - 9; i++) {
        peaks[(int)((i + 3) / ROW)] = rp_max(peaks[(int)((i + 3) / ROW)], fabsf(sound[i].left));
    }
    assert_true(peaks[0] < 1e-6f && peaks[1] < 1e-6f && peaks[3] < 1e-6f);
    assert_near(peaks[2], 0.3 * sqrt(2) / 4, 0.005);
    assert_true(peaks[4] > 0.005f && peaks[4] < peaks[2]);
}

TEST(more_notes_than_voices_never_click) {
    const RpStereo *sound = play(
        "tempo: 137\ninstrument: hum = [.2,0,40,.05,5,1]\npattern: a\nhum x+x+x\norder: a", 20);
    for (int i = 1; i < 20 * ROW - 1; i++) {
        assert_near(sound[i].left, sound[i - 1].left, 0.01);
    }
}
