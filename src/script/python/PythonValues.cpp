#include "script/python/Native.h"

namespace kiln::script::python {
namespace {

constexpr int deepestSequence = 8;

bool sequenceToKiln(PyObject* object, KilnValue& value, Lists& lists, int depth)
{
    std::vector<KilnValue>& items = lists.emplace_front(PySequence_Fast_GET_SIZE(object));
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!toKiln(PySequence_Fast_GET_ITEM(object, index), items[index], lists, depth + 1))
            return false;
    }
    value = {KILN_LIST, static_cast<int32_t>(items.size()), 0, {}, items.data()};
    return true;
}

} // namespace

bool toKiln(PyObject* object, KilnValue& value, Lists& lists, int depth)
{
    value = {};
    if (PyFloat_Check(object)) {
        value = {KILN_FLOAT, 0, 0, {PyFloat_AS_DOUBLE(object)}};
    } else if (Py_IS_TYPE(object, native.vectorType)) {
        const auto& [header, size, parts] = *reinterpret_cast<NativeVector*>(object);
        value = {KILN_VECTOR, size, 0, {parts[0], parts[1], parts[2], parts[3]}};
    } else if (PyLong_Check(object)) {
        value = {PyBool_Check(object) ? KILN_BOOL : KILN_INT, 0, PyLong_AsLongLong(object)};
        return value.whole != -1 || !PyErr_Occurred();
    } else if (PyUnicode_Check(object)) {
        Py_ssize_t size = 0;
        const char* text = PyUnicode_AsUTF8AndSize(object, &size);
        value = {KILN_TEXT, static_cast<int32_t>(size), 0, {}, text};
        return text != nullptr;
    } else if (PyObject_TypeCheck(object, native.objectType)) {
        value = {KILN_OBJECT, 0, static_cast<int64_t>(reinterpret_cast<NativeObject*>(object)->handle)};
    } else if ((PyList_Check(object) || PyTuple_Check(object)) && depth < deepestSequence) {
        return sequenceToKiln(object, value, lists, depth);
    } else if (object != Py_None) {
        PyErr_Format(PyExc_TypeError, "Kiln has no place for a %s", Py_TYPE(object)->tp_name);
        return false;
    }
    return true;
}

PyObject* fromKiln(const KilnValue& value)
{
    switch (value.type) {
    case KILN_BOOL: return PyBool_FromLong(value.whole);
    case KILN_INT: return PyLong_FromLongLong(value.whole);
    case KILN_FLOAT: return PyFloat_FromDouble(value.numbers[0]);
    case KILN_TEXT: return PyUnicode_DecodeUTF8(static_cast<const char*>(value.data), value.size, "replace");
    case KILN_VECTOR: return newVector(value.numbers, value.size);
    case KILN_OBJECT: return newObject(static_cast<KilnObject>(value.whole));
    case KILN_LIST: break;
    default: Py_RETURN_NONE;
    }
    auto list = py::reinterpret_steal<py::object>(PyList_New(value.size));
    for (int32_t index = 0; list && index < value.size; ++index) {
        PyObject* item = fromKiln(static_cast<const KilnValue*>(value.data)[index]);
        if (!item)
            return nullptr;
        PyList_SET_ITEM(list.ptr(), index, item);
    }
    return list.release().ptr();
}

PyObject* outcomeOf(int32_t succeeded, const KilnValue& result)
{
    if (succeeded != 0)
        return fromKiln(result);
    if (const auto reason = py::reinterpret_steal<py::object>(fromKiln(result)))
        PyErr_SetObject(native.errorType, reason.ptr());
    return nullptr;
}

bool isInController()
{
    if (!currentCall)
        PyErr_SetString(native.errorType, "the game can be used only while a controller runs, and from its thread");
    return currentCall != nullptr;
}

} // namespace kiln::script::python
