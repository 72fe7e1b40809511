#include "script/python/Native.h"

#include <structmember.h>

#include <cmath>
#include <numeric>

namespace kiln::script::python {
namespace {

NativeVector& vectorIn(PyObject* object)
{
    return *reinterpret_cast<NativeVector*>(object);
}

/// A Vector, or a list or a tuple of 2 to 4 numbers. Returns false, with no exception, for anything else.
bool readVector(PyObject* object, NativeVector& vector)
{
    if (Py_IS_TYPE(object, native.vectorType)) {
        vector = vectorIn(object);
        return true;
    }
    if (!PyList_Check(object) && !PyTuple_Check(object))
        return false;
    vector = {{}, static_cast<int>(std::min<Py_ssize_t>(PySequence_Fast_GET_SIZE(object), 5)), {}};
    for (int index = 0; index < vector.size && index < 4; ++index) {
        PyObject* item = PySequence_Fast_GET_ITEM(object, index);
        if (!PyFloat_Check(item) && !PyLong_Check(item))
            return false;
        vector.parts[index] = PyFloat_AsDouble(item);
    }
    return vector.size >= 2 && vector.size <= 4 && !PyErr_Occurred();
}

/// With `takesNumbers`, a number stands for a vector of that number.
template <class Operate, bool TakesNumbers> PyObject* combine(PyObject* left, PyObject* right)
{
    const auto read = [](PyObject* object, PyObject* other, NativeVector& vector) {
        if (!TakesNumbers || (!PyFloat_Check(object) && !PyLong_Check(object)))
            return readVector(object, vector);
        vector.size = vectorIn(other).size;
        vector.parts.fill(PyFloat_AsDouble(object));
        return !PyErr_Occurred();
    };
    NativeVector one{};
    NativeVector other{};
    if (!read(left, right, one) || !read(right, left, other))
        return PyErr_Occurred() ? nullptr : Py_NewRef(Py_NotImplemented);
    if (one.size != other.size)
        return PyErr_Format(PyExc_ValueError, "the vectors have %d and %d parts", one.size, other.size);
    for (int index = 0; index < one.size; ++index) {
        if (std::is_same_v<Operate, std::divides<>> && other.parts[index] == 0)
            return PyErr_Format(PyExc_ZeroDivisionError, "division of a vector by zero");
        one.parts[index] = Operate()(one.parts[index], other.parts[index]);
    }
    return newVector(one.parts.data(), one.size);
}

PyObject* constructVector(PyTypeObject* /*type*/, PyObject* arguments, PyObject* keywords)
{
    NativeVector vector{{}, 3, {}};
    const Py_ssize_t count = PyTuple_GET_SIZE(arguments);
    if ((keywords && PyDict_Size(keywords) > 0)
        || (count > 0 && !readVector(count == 1 ? PyTuple_GET_ITEM(arguments, 0) : arguments, vector)))
        return PyErr_Format(PyExc_TypeError, "a Vector is made of 2 to 4 numbers");
    return newVector(vector.parts.data(), vector.size);
}

Py_ssize_t sizeOfVector(PyObject* self)
{
    return vectorIn(self).size;
}

PyObject* partOfVector(PyObject* self, Py_ssize_t index)
{
    if (index < 0 || index >= vectorIn(self).size)
        return PyErr_Format(PyExc_IndexError, "the vector has %d parts", vectorIn(self).size);
    return PyFloat_FromDouble(vectorIn(self).parts[index]);
}

int refuseChange(PyObject* /*self*/, PyObject* /*name*/, PyObject* /*value*/)
{
    PyErr_SetString(PyExc_AttributeError,
                    "a Vector cannot be changed; assign a new one, as in owner.position += (1, 0, 0)");
    return -1;
}

PyObject* compareVectors(PyObject* self, PyObject* object, int operation)
{
    NativeVector other{};
    if ((operation != Py_EQ && operation != Py_NE) || !readVector(object, other))
        return PyErr_Occurred() ? nullptr : Py_NewRef(Py_NotImplemented);
    return PyBool_FromLong((vectorIn(self).size == other.size && vectorIn(self).parts == other.parts)
                           == (operation == Py_EQ));
}

NativeVector asVector(py::handle object)
{
    NativeVector vector{};
    if (!readVector(object.ptr(), vector))
        throw py::type_error("that is no vector");
    return vector;
}

double dotOf(py::handle one, py::handle other)
{
    const auto a = asVector(one).parts;
    return std::inner_product(a.begin(), a.end(), asVector(other).parts.begin(), 0.0);
}

void addMethods(py::handle type)
{
    const auto add = [type](const char* name, auto function) {
        type.attr(name) = py::cpp_function(function, py::name(name), py::is_method(type));
    };
    add("__repr__", [](py::handle self) {
        return "Vector" + std::string(py::repr(py::tuple(py::reinterpret_borrow<py::object>(self))));
    });
    add("__hash__", [](py::handle self) { return py::hash(py::tuple(py::reinterpret_borrow<py::object>(self))); });
    add("__neg__", [](py::handle self) { return self * py::float_(-1.0); });
    add("__reduce__",
        [type](py::handle self) { return py::make_tuple(type, py::tuple(py::reinterpret_borrow<py::object>(self))); });
    add("dot", dotOf);
    add("length", [](py::handle self) { return std::sqrt(dotOf(self, self)); });
    add("normalized", [](py::handle self) {
        const double length = std::sqrt(dotOf(self, self));
        return self * py::float_(length > 0 ? 1 / length : 0.0);
    });
    add("cross", [type](py::handle self, py::handle other) {
        const auto a = asVector(self).parts;
        const auto b = asVector(other).parts;
        return type(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]);
    });
}

} // namespace

PyObject* newVector(const double* parts, int size)
{
    NativeVector* vector = PyObject_New(NativeVector, native.vectorType);
    if (vector) {
        vector->size = size;
        vector->parts = {parts[0], parts[1], size > 2 ? parts[2] : 0, size > 3 ? parts[3] : 0};
    }
    return reinterpret_cast<PyObject*>(vector);
}

void addVector(py::module_& module)
{
    const auto part = [](const char* name, std::size_t index) {
        return PyMemberDef{name, T_DOUBLE,
                           static_cast<Py_ssize_t>(offsetof(NativeVector, parts) + index * sizeof(double)), READONLY};
    };
    static std::array members{part("x", 0), part("y", 1), part("z", 2), part("w", 3), PyMemberDef{}};
    const auto slot = [](int which, auto* function) { return PyType_Slot{which, reinterpret_cast<void*>(function)}; };
    std::array slots{slot(Py_tp_new, constructVector),
                     slot(Py_tp_members, members.data()),
                     slot(Py_tp_setattro, refuseChange),
                     slot(Py_tp_richcompare, compareVectors),
                     slot(Py_sq_length, sizeOfVector),
                     slot(Py_sq_item, partOfVector),
                     slot(Py_nb_add, &combine<std::plus<>, false>),
                     slot(Py_nb_subtract, &combine<std::minus<>, false>),
                     slot(Py_nb_multiply, &combine<std::multiplies<>, true>),
                     slot(Py_nb_true_divide, &combine<std::divides<>, true>),
                     PyType_Slot{}};
    PyType_Spec spec{"kiln.Vector", sizeof(NativeVector), 0, Py_TPFLAGS_DEFAULT, slots.data()};
    const py::handle type = PyType_FromSpec(&spec);
    native.vectorType = reinterpret_cast<PyTypeObject*>(type.ptr());
    addMethods(type);
    module.attr("Vector") = type;
}

} // namespace kiln::script::python
