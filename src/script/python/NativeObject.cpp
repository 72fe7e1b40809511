#include "script/python/Native.h"

namespace kiln::script::python {
namespace {

KilnObject handleOf(PyObject* self)
{
    return reinterpret_cast<NativeObject*>(self)->handle;
}

PyObject* readKey(PyObject* self, int32_t key)
{
    KilnValue result;
    return isInController() ? outcomeOf(native.api->get(currentCall, handleOf(self), key, &result), result) : nullptr;
}

/// With no value, it removes.
int writeKey(PyObject* self, int32_t key, PyObject* object)
{
    KilnValue value;
    KilnValue result;
    Lists lists;
    if (!isInController() || !toKiln(object ? object : Py_None, value, lists))
        return -1;
    if (native.api->set(currentCall, handleOf(self), key, &value, &result) != 0)
        return 0;
    outcomeOf(0, result);
    return -1;
}

/// Empty, with an exception set, if the name is no text.
std::optional<int32_t> keyOfProperty(PyObject* name)
{
    static PyObject* const known = PyDict_New();
    if (PyObject* found = PyUnicode_Check(name) ? PyDict_GetItem(known, name) : nullptr)
        return static_cast<int32_t>(PyLong_AsLong(found));
    const char* text = PyUnicode_Check(name) ? PyUnicode_AsUTF8(name) : nullptr;
    if (!text) {
        PyErr_SetString(PyExc_TypeError, "a property's name is text");
        return std::nullopt;
    }
    const int32_t key = native.api->key((std::string("properties.") + text).c_str());
    PyDict_SetItem(known, name, py::int_(key).ptr());
    return key;
}

PyObject* readProperty(PyObject* self, PyObject* name)
{
    const std::optional<int32_t> key = keyOfProperty(name);
    return key ? readKey(self, *key) : nullptr;
}

int writeProperty(PyObject* self, PyObject* name, PyObject* value)
{
    const std::optional<int32_t> key = keyOfProperty(name);
    return key ? writeKey(self, *key, value) : -1;
}

PyGetSetDef attributeFor(const char* name)
{
    return {name,
            [](PyObject* self, void* key) {
                return readKey(self, static_cast<int32_t>(reinterpret_cast<std::intptr_t>(key)));
            },
            [](PyObject* self, PyObject* value, void* key) {
                return writeKey(self, static_cast<int32_t>(reinterpret_cast<std::intptr_t>(key)), value);
            },
            nullptr, reinterpret_cast<void*>(std::intptr_t{native.api->key(name)})};
}

py::object invokeOperation(const char* operation, const py::args& arguments)
{
    KilnValue list;
    KilnValue result;
    Lists lists;
    const bool isReady = isInController() && toKiln(arguments.ptr(), list, lists);
    PyObject* outcome =
        isReady ? outcomeOf(native.api->invoke(currentCall, operation, static_cast<const KilnValue*>(list.data),
                                               list.size, &result),
                            result)
                : nullptr;
    if (!outcome)
        throw py::error_already_set();
    return py::reinterpret_steal<py::object>(outcome);
}

py::handle baseType(const char* name, int size, std::vector<PyType_Slot> slots)
{
    slots.emplace_back();
    PyType_Spec spec{name, size, 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots.data()};
    return PyType_FromSpec(&spec);
}

} // namespace

PyObject* newObject(KilnObject handle)
{
    PyObject* object = native.objectType->tp_alloc(native.objectType, 0);
    if (object)
        reinterpret_cast<NativeObject*>(object)->handle = handle;
    return object;
}

void addObjects(py::module_& module)
{
    static std::array ofObject{
        attributeFor("position"), attributeFor("rotation"),
        PyGetSetDef{"_handle", [](PyObject* self, void*) { return PyLong_FromUnsignedLongLong(handleOf(self)); }},
        PyGetSetDef{}};
    module.attr("ObjectBase") = baseType("_kiln.ObjectBase", sizeof(NativeObject),
                                         {{Py_tp_getset, ofObject.data()},
                                          {Py_mp_subscript, reinterpret_cast<void*>(readProperty)},
                                          {Py_mp_ass_subscript, reinterpret_cast<void*>(writeProperty)}});

    const auto owner = [](PyObject*, void*) {
        return isInController() ? newObject(native.api->owner(currentCall)) : nullptr;
    };
    static std::array ofController{PyGetSetDef{"owner", owner}, PyGetSetDef{}};
    module.attr("ControllerBase") =
        baseType("_kiln.ControllerBase", sizeof(PyObject), {{Py_tp_getset, ofController.data()}});

    native.errorType = PyErr_NewException("kiln.Error", nullptr, nullptr);
    module.attr("Error") = py::handle(native.errorType);
    module.def("invoke", invokeOperation);
    module.def("is_running", [] { return currentCall != nullptr; });
    module.def("object_of", [](KilnObject handle) { return py::reinterpret_steal<py::object>(newObject(handle)); });
    module.def("set_object_type",
               [](py::type type) { native.objectType = reinterpret_cast<PyTypeObject*>(type.release().ptr()); });
}

} // namespace kiln::script::python
