/* The interface between Kiln and a plugin. See docs/plugins.md; plugin.hpp writes all of this for C++.
 *
 * A plugin is a module that also exports the functions below. Later releases leave them as they are. */
#ifndef KILN_PLUGIN_H
#define KILN_PLUGIN_H

#include <kiln/module.h>

#define KILN_PLUGIN_VERSION 1

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

int32_t kiln_plugin_version(void);

/* JSON, with the lists "types" and "importers".
 *
 * A type has "kind" (component, sensor, controller or actuator), "name", "doc", "line" and "fields"; an actuator also
 * "lasting", and a component "moments", a list of some of start, update and end.
 * A field has "name" and "default", and may have "doc", "unit", "min", "max", "color", "choices" and "file".
 * An importer has "ending" and "makes", which is the ending of a format that Kiln reads. */
const char* kiln_plugin_describe(void);

/* `function` is a type's name, a dot, and "sense", "control", "act" or a moment. The operation "given" has the target,
 * then each field's name and value. A sensor answers with the operation "give". */
void kiln_plugin_run(const KilnApi* api, KilnCall* call, const char* function);

/* Writes the file `to`. Returns null, or why it could not. */
const char* kiln_plugin_import(const char* ending, const char* from, const char* to);

/* The editor, for as long as the plugin's docks last. All of this is for its main thread. */
typedef struct KilnEditor KilnEditor;

typedef struct KilnEditorApi {
    /* `widget` is a QWidget of Qt 5, which the editor then owns. */
    void (*add_dock)(KilnEditor* editor, const char* title, void* widget);
    /* Calls `work` at once. What that changes is one undo step, or is taken back if it reports a fault. */
    void (*edit)(KilnEditor* editor, const char* label, void (*work)(const KilnApi*, KilnCall*, void*), void* data);
    /* Has `hear` called after the scene or the selection has changed. */
    void (*listen)(KilnEditor* editor, void (*hear)(void*), void* data);
} KilnEditorApi;

/* Only a plugin that has docks needs it. */
void kiln_plugin_docks(const KilnEditorApi* api, KilnEditor* editor);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
