/* The interface between Kiln and a module, in any language that can call C. See docs/modules.md.
 *
 * A shared library exports
 *
 *     int32_t kiln_module_version(void);                          returns KILN_MODULE_VERSION
 *     void kiln_controller_NAME(const KilnApi*, KilnCall*);       for each function
 *
 * Later releases add operations, and leave these structures as they are. */
#ifndef KILN_MODULE_H
#define KILN_MODULE_H

#include <stdint.h>

#define KILN_MODULE_VERSION 1

#ifdef __cplusplus
extern "C" {
#endif

/* One run of a function. It lasts until that returns, and is for that thread alone. */
typedef struct KilnCall KilnCall;

/* It may be kept between calls. Once its object has ended, using it is an error. */
typedef uint64_t KilnObject;

enum KilnType {
    KILN_NONE,
    KILN_BOOL,   /* whole is 0 or 1 */
    KILN_INT,    /* whole */
    KILN_FLOAT,  /* numbers[0] */
    KILN_TEXT,   /* data is `size` bytes of UTF-8 */
    KILN_VECTOR, /* `size` numbers, from 2 to 4 */
    KILN_OBJECT, /* whole is a KilnObject */
    KILN_LIST    /* data is `size` KilnValues */
};

typedef struct KilnValue {
    int32_t type;
    int32_t size;
    int64_t whole;
    double numbers[4];
    const void* data;
} KilnValue;

/* Each function but `key` returns 1, or 0 with the reason as text in `result`. What a result points to lasts until the
 * next of these is called. */
typedef struct KilnApi {
    int32_t version;
    int32_t (*invoke)(KilnCall* call, const char* operation, const KilnValue* arguments, int32_t count,
                      KilnValue* result);
    /* A number for a key such as "properties.score", "Light.color" or "position". It never changes, so keep it. */
    int32_t (*key)(const char* text);
    /* The operations "get" and "set", with no names to look up. */
    int32_t (*get)(KilnCall* call, KilnObject object, int32_t key, KilnValue* result);
    int32_t (*set)(KilnCall* call, KilnObject object, int32_t key, const KilnValue* value, KilnValue* result);
    KilnObject (*owner)(KilnCall* call);
} KilnApi;

#ifdef __cplusplus
}
#endif

#endif
