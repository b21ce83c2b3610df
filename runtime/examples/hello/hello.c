/* The least that a game does: load a pack, step, show what happened, and answer.
     hello sloboda.pack */
#include <befall.h>
#include <stdio.h>
#include <stdlib.h>

static void must(BefallError* error) {
    if (!error) return;
    fprintf(stderr, "%s [%s]\n", befall_error_message(error), befall_error_code(error));
    befall_free(error);
    exit(1);
}

static BefallPack* load(const char* path) {
    static char bytes[1 << 24];
    BefallPack* pack = NULL;
    FILE* file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    must(befall_pack_load(bytes, fread(bytes, 1, sizeof bytes, file), &pack));
    fclose(file);
    return pack;
}

/* Takes the first available choice of the oldest offer. */
static void answer(BefallWorld* world) {
    BefallData* offers = NULL;
    must(befall_offers(world, "en", &offers));
    const BefallData* offer = befall_item(offers, 0);
    const BefallData* choices = befall_member(offer, "choices");
    for (size_t i = 0; i < befall_count(choices); ++i) {
        const BefallData* choice = befall_item(choices, i);
        if (!befall_flag(choice, "available")) continue;
        must(befall_answer(world, (uint64_t)befall_number(offer, "id"), befall_text(choice, "id"), NULL, 0));
        break;
    }
    befall_free(offers);
}

static void tell(BefallWorld* world) {
    BefallData* news = NULL;
    must(befall_drain(world, "en", &news));
    const BefallData* log = befall_member(news, "log");
    for (size_t i = 0; i < befall_count(log); ++i) {
        const BefallData* entry = befall_item(log, i);
        if (!befall_flag(entry, "hidden"))
            printf("%g %s: %s\n", befall_number(entry, "turn"), befall_text(entry, "path"), befall_text(entry, "text"));
    }
    befall_free(news);
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fputs("usage: hello PACK\n", stderr);
        return 2;
    }
    BefallPack* pack = load(argv[1]);
    BefallWorld* world = NULL;
    must(befall_start(pack, NULL, 1, NULL, &world));
    for (int turn = 0; turn < 8 && !befall_has_ended(world); ++turn) {
        must(befall_step(world));
        answer(world);
        tell(world);
    }
    befall_free(world);
    befall_free(pack);
    return 0;
}
