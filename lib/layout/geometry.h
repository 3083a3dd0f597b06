/* Points and segments in the plane, with y upwards. */
#ifndef LAYOUT_GEOMETRY_H
#define LAYOUT_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define FULL_TURN (2 * M_PI)

struct point {
    double x, y;
};

struct bounds {
    struct point low, high;
};

/* These stand in for fmin() and fmax(), which are function calls for the sake of NaN, and would
 * double the time of a layout. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline double squared(double value)
{
    return value * value;
}

static inline struct point plus(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point minus(struct point a, struct point b)
{
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline bool coincide(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline struct point times(struct point a, double factor)
{
    return (struct point){a.x * factor, a.y * factor};
}

static inline struct point between(struct point a, struct point b, double share)
{
    return plus(a, times(minus(b, a), share));
}

static inline struct point polar(double radius, double angle)
{
    return (struct point){radius * cos(angle), radius * sin(angle)};
}

static inline double dot(struct point a, struct point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive if `b` points to the left of `a`. */
static inline double cross(struct point a, struct point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double length_of(struct point a)
{
    return sqrt(dot(a, a));
}

static inline double distance(struct point a, struct point b)
{
    return length_of(minus(a, b));
}

static inline double distance_to_segment(struct point p, struct point a, struct point b)
{
    const struct point along = minus(b, a);
    const double share = dot(minus(p, a), along) / greater(dot(along, along), 1e-12);
    return distance(p, between(a, b, clamp(share, 0, 1)));
}

/* Segments that only touch, as two with a common end do, do not cross. */
static inline bool segments_cross(struct point a, struct point b, struct point c, struct point d)
{
    const struct point ab = minus(b, a), cd = minus(d, c);
    return cross(ab, minus(c, a)) * cross(ab, minus(d, a)) < 0 &&
           cross(cd, minus(a, c)) * cross(cd, minus(b, c)) < 0;
}

static inline struct bounds bounds_with(struct bounds box, struct point p)
{
    return (struct bounds){{lesser(box.low.x, p.x), lesser(box.low.y, p.y)},
                           {greater(box.high.x, p.x), greater(box.high.y, p.y)}};
}

static inline struct point size_of(struct bounds box)
{
    return minus(box.high, box.low);
}

#endif
