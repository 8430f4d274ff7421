#include "story/people.h"

#include "figures/wardrobe.h"
#include "props/materials.h"

static const Build build = {.scale = 1,
                            .legs = 1,
                            .arms = 1.05F,
                            .hip_x = 6,
                            .shoulder = {13.5F, 21, 0},
                            .head = {0, 35, 1},
                            .head_scale = 1.05F,
                            .girth = 8.5F};

static const Arms arms_hanging = {.hands = {{{4, -30, 3}}, {{4, -30, 3}}}, .elbows_out = 0.4F};

void sculpt_person(Model *m, const Person *person)
{
    Scene scene = {.model = m};
    Stance stance = stance_stand;
    stance.head = person->gaze;
    const Repertoire moves = {.idle = &stance,
                              .carry = person->arms ? person->arms : &arms_hanging};
    Body body = body_pose(&scene, &build, &moves);
    m->space = body.head;
    sculpt_portrait(m, &person->portrait);
    wear_trunk(&body, person->coat, 9.5F);
    for (int fold = 0; fold < 4; fold++) {
        shade(m, -0.09F,
              bar(vec(3 + 1.5F * fold, 2, 8), vec(5 + 3.0F * fold, 17 - fold, 8), 0.35F, 8));
        twin(m);
    }
    paint(m, &surface_leather, bar(vec(9, 26, 0), vec(-9, 1, 0), 1.4F, 14));
    piece(m, person->coat, turned(hollowed(upright(23, 27.5F, 5.4F, 4.8F), 1), 0, 12, 0));
    for (int button = 0; button < 3; button++)
        piece(m, &surface_brass,
              ball(vec(0, 11.5F + 4 * button, 8.9F - 0.4F * button * button), 0.8F));
    wear_belt(&body, &surface_leather, 11);
    wear_skirt(&body, (Skirt){person->coat, person->coat, 1.2F, 10, 11, 3});
    wear_sleeves(&body, person->coat, &dye_linen, 0.9F);
    wear_gloves(&body, &surface_leather, 0.85F);
    wear_boots(&body, &dye_slate, &surface_boots, 1);
    if (person->dress)
        person->dress(&body);
}

void wear_guard_pauldrons(const Body *body)
{
    wear_pauldrons(body, (Armour){&dye_iron, &surface_brass, NULL, 0.85F});
}

static void wear_pack(const Body *body)
{
    Model *m = body->scene->model;
    m->space = body->chest;
    piece(m, &surface_leather, box(vec(0, 11, -12), vec(9, 10, 5), 3));
    piece(m, &prop_burlap, capsule(vec(-10, 24, -12), vec(10, 24, -12), 4, 4));
    piece(m, &surface_boots, bar(vec(13, -12, -9), vec(11, 46, -9), 1.3F, 1.3F));
    piece(m, &dye_scarlet, hoop(26, 5, 2.4F));
    add_curve(m, vec(-4, 26, -3), vec(-16, 22, -6), vec(-29, 28, -6), 2.4F, 1);
}

const Person person_soldier = {{.hair = &hair_brown}, &prop_olive, .dress = wear_pack};
