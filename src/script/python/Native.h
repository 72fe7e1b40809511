#pragma once

#include <kiln/module.h>

#include <pybind11/pybind11.h>

#include <array>
#include <forward_list>
#include <vector>

// The module _kiln, which languages/python/_kiln.pyi describes. What a controller does on every tick, which is reading
// and writing properties and vectors, is written against Python's own interface: through pybind11's dispatch, it takes
// several times as long. Functions that give a PyObject* give a new reference, or null with an exception set.

namespace kiln::script::python {

namespace py = pybind11;

/// One for the process, like the interpreter. The GIL guards it.
struct Native {
    const KilnApi* api = nullptr;
    PyTypeObject* vectorType = nullptr;
    PyTypeObject* objectType = nullptr; ///< The subclass in kiln.py.
    PyObject* errorType = nullptr;
};
inline Native native;

/// Null outside a controller.
inline thread_local KilnCall* currentCall = nullptr;

struct NativeVector {
    PyObject header;
    int size;
    std::array<double, 4> parts;
};

struct NativeObject {
    PyObject header;
    KilnObject handle;
};

void addVector(py::module_& module);
void addObjects(py::module_& module);
PyObject* newVector(const double* parts, int size);
PyObject* newObject(KilnObject handle);

using Lists = std::forward_list<std::vector<KilnValue>>;

/// The result points into `object` and `lists`. Returns false, with an exception set, for what Kiln has no type for.
bool toKiln(PyObject* object, KilnValue& value, Lists& lists, int depth = 0);
PyObject* fromKiln(const KilnValue& value);
/// The result of one of KilnApi's functions, or its reason as an exception.
PyObject* outcomeOf(int32_t succeeded, const KilnValue& result);
/// Sets an exception if it is false.
bool isInController();

} // namespace kiln::script::python
