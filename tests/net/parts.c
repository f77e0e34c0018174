/* The small parts of netplay, and the bytes that must keep their meaning. */
#include "support/rig.h"

#include "core/save.h"
#include "host/online.h"

RP_STRUCT(World, (int32_t, unused));
RP_PROGRAM_(pair, World, .id = "fixture", .players = 2);

TEST(a_version_1_match_packet_keeps_its_bytes) {
    static const uint8_t bytes[] = {0x22, 7, 0x07, 0x34, 0x12, 0x78, 0x56, 100,  3,    4,   1,
                                    3,    1, 0x41, 16,   1,    9,    0xef, 0xbe, 0xad, 0xde};
    RpPacket packet;
    RpLog log = {.length = 99};
    RpBytes *again = new_bytes();
    assert_true(rp_packet_read(&packet, bytes, sizeof bytes));
    assert_true(packet.kind == RP_PACKET_MATCH && packet.visit == 7 && packet.stamp == 0x1234);
    assert_true(packet.tick == 100 && packet.has[0] == 98 && packet.has[1] == 102);
    assert_true(packet.confirmed == 95 && packet.hash == 0xdeadbeef);
    rp_log_extend(&log, packet.stretches[1], INT32_MAX);
    assert_true(log.length == 102 && !rp_log_at(&log, 100)->held &&
                rp_log_at(&log, 101)->held == 16);
    rp_log_free(&log);
    rp_packet_write(&packet, again);
    assert_int_equal(again->size, sizeof bytes);
    assert_memory_equal(again->data, bytes, sizeof bytes);
    for (size_t size = 0; size < sizeof bytes; size++) {
        assert_false(rp_packet_read(&packet, bytes, size));
    }
}

TEST(a_version_1_ticket_still_opens) {
    File file = read_file(SOURCE_FOLDER "/tests/data/version_1_guest.ticket");
    RpKeptTicket kept = {0};
    assert_int_equal(rp_save_read(open_game(&pair, NULL, NULL), RP_TYPE(RpKeptTicket), &kept,
                                  &(RpBytes){(uint8_t *)file.data, file.size}),
                     RP_SAVE_GOOD);
    assert_string_equal(kept.room, "DUSK");
    assert_int_equal(kept.ticket.seat, 1);
    assert_true(kept.ticket.match && kept.ticket.tokens[1] && !kept.ticket.tokens[0]);
}

TEST(simulated_weather_has_the_delay_jitter_and_loss_that_it_is_given) {
    RpWeather weather = {.rng = rp_rng(1)};
    RpBytes *packet = new_bytes();
    RpError error;
    int counts[3] = {0};
    assert_true(rp_climate_parse(&weather.climate, "loss=5,rtt=150,jitter=20", &error));
    for (int i = 0; i < 4000; i++) {
        rp_weather_put(&weather, 0, 3, (const uint8_t *)"x", 1);
    }
    for (int i = 0, address = 0; i < RP_LENGTH(counts); i++) {
        while (rp_weather_take(&weather, 0.0549 + i * 0.0201, &address, packet)) {
            counts[i] += address == 3;
        }
    }
    rp_weather_close(&weather);
    assert_int_equal(counts[0], 0);
    assert_in_range(counts[1], 1800, 2000);
    assert_in_range(counts[1] + counts[2], 3760, 3840);
}

static float loudest_after(RpSpeaker *speaker, const RpEffect *effects, int count, int side) {
    static RpStereo frames[4096];
    float loudest = 0;
    rp_speaker_play(speaker, &(RpEffects){{(uint8_t *)effects, (size_t)count * sizeof *effects}});
    rp_mixer_render(&speaker->mixer, frames, RP_LENGTH(frames));
    for (int i = RP_LENGTH(frames) / 2; i < RP_LENGTH(frames); i++) {
        loudest = rp_max(loudest, side < 0 ? frames[i].left : frames[i].right);
    }
    return loudest;
}

static void close_speaker(void *speaker) {
    rp_speaker_close(speaker);
}

TEST(a_cut_silences_the_voice_that_it_names_and_no_other) {
    RpSettings *settings = scratch(sizeof *settings);
    rp_settings_reset(settings);
    RpSpeaker *speaker = at_test_end(
        close_speaker, rp_speaker_open(bake(ASSETS("hum.zzfx", "[1,0,220,0,3]")), settings));
    RpSound hum = rp_asset_id("SOUND_HUM");
    const RpEffect both[] = {{RP_EFFECT_SOUND, hum, 1, 1, -1}, {RP_EFFECT_SOUND, hum, 1, 1, 1}};
    assert_true(loudest_after(speaker, both, 2, -1) > 0.1f);
    assert_true(loudest_after(speaker, &(RpEffect){RP_EFFECT_CUT, hum, .player = 1}, 1, -1) <
                0.001f);
    assert_true(loudest_after(speaker, both, 0, 1) > 0.1f);
}
