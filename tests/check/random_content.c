#include "check/random_content.h"

#include <string.h>

// Between braces are choices, parted by bars.
static const char pattern[] =
    "[player]\nhealth: {100|100|30|5}\n"
    "starts-with: {knife|knife, pistol, 8 bullets|knife, pistol, 1 bullets|"
    "knife, machine-gun, 3 bullets|knife, gadget, 2 bullets, 2 cells}\n\n"
    "[ammunition cells]\nmost: {1|3|50}\n\n"
    "[lock red]\n\n[lock green]\n\n"
    "[item red-key]\nunlocks: red\n\n"
    "[item green-key]\nunlocks: {green|green|gold}\n\n"
    "[item cell]\nammunition: {1|2} {cells|bullets}\n\n"
    "[projectile bomb]\nlike: {rocket|grenade}\nblast: {20|140|600}\n"
    "{|speed: 2 tiles a second\n|speed: 0 tiles a second\n|life: 12 tics\n|radius: 0.25 tiles\n}\n"
    "[projectile charge]\nlike: keg\nblast: {10|200|900}\nlife: {1|3|9|17|17|140} tics\n"
    "{|||||speed: 2 tiles a second\nloft: 1 tiles a second\n}\n"
    "[weapon gadget]\nslot: {2|7}\nammunition: {cells|cells|bullets}\n"
    "{firing: projectile\nprojectile: {bomb|bomb|bomb|dart}|firing: formula\ndamage: {formula x3|1 "
    "to 4}|"
    "firing: bullet\ndamage: 30|firing: pellets\npellets: 4\ndamage: 9\nspread: 9 degrees}\n"
    "{||||shoots-on-recoil: yes\n}\n"
    "[item gizmo]\ngives: gadget\n{|ammunition: 2 cells\n}\n"
    "[weapon pistol]\n{damage: formula x2|damage: 3|firing: bullet\ndamage: 20|"
    "firing: projectile\nprojectile: bomb}\n\n"
    "[item canister]\nlike: powder-keg\nexplodes: {charge|charge|none\nbreaks: yes\ndrops: "
    "{none|red-key|gizmo|cell}}\n"
    "cover: {0.1|0.5|1} tiles\n\n"
    "[enemy idol]\nlike: dummy\nhealth: {10|60|300 200 100 10}\nradius: {0.07|0.28|0.5} tiles\n"
    "drops: {none|red-key|green-key|gizmo|cell|chest|bones}\n{|||wins: yes\n|drops-first: "
    "gizmo\n}\n"
    "[enemy core]\nlike: guard\nspeed: 0 tiles a second\nopens-doors: no\nattack: none\nhealth: 8\n"
    "drops: {none|red-key|gizmo}\n{|||wins: yes\n}\n"
    "[enemy shell]\nlike: core\ndrops: {none|green-key}\nwins: no\nbecomes: core\n\n"
    "[enemy turret]\nlike: core\ndrops: {none|red-key|cell}\nwins: no\nbecomes: "
    "{none|core|shell}\n\n"
    "Y = canister\nV = idol\nE = turret\nR = door red\nG = door green\n"
    "1 = red-key\n2 = green-key\n3 = gizmo\n4 = cell\n";

// The bar or brace that ends the choice which starts here.
static const char *end_of_choice(const char *at)
{
    for (int depth = 0; *at && (depth > 0 || !strchr("|}", *at)); at++)
        depth += (*at == '{') - (*at == '}');
    return at;
}

static void expand(Buffer *text, Random *random, const char *at)
{
    for (const char *end = end_of_choice(at); at < end; at++) {
        if (*at != '{') {
            buffer_print(text, "%c", *at);
            continue;
        }
        const char *chosen = NULL;
        for (int count = 1; *at != '}'; at = end_of_choice(at + 1), count++)
            chosen = random_one_in(random, count) ? at + 1 : chosen;
        expand(text, random, chosen);
    }
}

void random_content(Buffer *text, Random *random)
{
    expand(text, random, pattern);
}
