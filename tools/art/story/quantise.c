#include "story/quantise.h"

#include "story/tint.h"

#include <stdlib.h>

enum { COLOURS = 255 };
static const float chequer = 0.005F;

// A run of the picture's tints that will share one colour.
typedef struct {
    Vec *tints;
    int count;
    Vec mean, axis; // the axis is the channel along which they differ most
    float error;
} Cluster;

static Cluster cluster_of(Vec *tints, int count)
{
    static const Vec axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Cluster cluster = {tints, count, .error = 0};
    for (int i = 0; i < count; i++)
        cluster.mean = vec_mix(cluster.mean, tints[i], 1.0F / (i + 1));
    for (int axis = 0; axis < COUNT_OF(axes); axis++) {
        float error = 0;
        for (int i = 0; i < count; i++) {
            float off = vec_dot(vec_sub(tints[i], cluster.mean), axes[axis]);
            error += off * off / sqrtf(count); // so that a small, vivid detail keeps its colour
        }
        if (error > cluster.error) {
            cluster.error = error;
            cluster.axis = axes[axis];
        }
    }
    return cluster;
}

// Cuts it at its mean, and returns the upper part.
static Cluster split(Cluster *cluster)
{
    Vec *tints = cluster->tints;
    int count = cluster->count, below = 0;
    for (int i = 0; i < count; i++) {
        Vec tint = tints[i];
        if (vec_dot(vec_sub(tint, cluster->mean), cluster->axis) < 0) {
            tints[i] = tints[below];
            tints[below++] = tint;
        }
    }
    *cluster = cluster_of(tints, below);
    return cluster_of(tints + below, count - below);
}

static Vec nearest(const Cluster *clusters, Vec tint)
{
    Vec best = tint;
    float least = INFINITY;
    for (int i = 0; i < COLOURS; i++) {
        Vec off = vec_sub(clusters[i].mean, tint);
        if (vec_dot(off, off) < least) {
            least = vec_dot(off, off);
            best = clusters[i].mean;
        }
    }
    return best;
}

void quantise(Canvas *canvas)
{
    int count = canvas->width * canvas->height;
    Vec *tints = art_allocate(count, sizeof *tints);
    for (int i = 0; i < count; i++)
        tints[i] = tint_of(canvas->pixels[i]);
    Cluster clusters[COLOURS] = {cluster_of(tints, count)};
    for (int made = 1; made < COLOURS; made++) {
        Cluster *worst = clusters;
        for (int i = 1; i < made; i++)
            if (clusters[i].error > worst->error)
                worst = &clusters[i];
        clusters[made] = split(worst);
    }
    for (int i = 0; i < count; i++) {
        float nudge = (i % canvas->width + i / canvas->width) % 2 ? chequer : -chequer;
        Vec tint = vec_along(tint_of(canvas->pixels[i]), vec(1, 1, 1), nudge);
        canvas->pixels[i] = tint_colour(nearest(clusters, tint));
    }
    free(tints);
}
