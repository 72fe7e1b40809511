#pragma once

#include "core/reflect/TypeBuilder.h"
#include "logic/brick/Brick.h"
#include "logic/expression/Expression.h"

namespace kiln::logic {

/// The expression behind a Param, if the text gives one. The Linker fills it in.
struct Formula {
    std::shared_ptr<const Expression> expression;
    const FieldInfo* field = nullptr;
    bool givesObject = false;

    /// Each leaves `result` as it is, and fails, unless the value has the field's type and is within its limits.
    void evaluate(Evaluation& evaluation, const Object& owner, bool& result) const;
    void evaluate(Evaluation& evaluation, const Object& owner, int& result) const;
    void evaluate(Evaluation& evaluation, const Object& owner, float& result) const;
    void evaluate(Evaluation& evaluation, const Object& owner, glm::vec2& result) const;
    void evaluate(Evaluation& evaluation, const Object& owner, glm::vec3& result) const;
    void evaluate(Evaluation& evaluation, const Object& owner, std::string_view& result) const;
    void evaluate(Evaluation& evaluation, const Object& owner, Object& result) const;
};

/// A brick's field that takes a fixed value or an expression over the owner's properties, so that a logic set can have
/// parameters. T is bool, int, float, glm::vec2, glm::vec3, std::string or Object. A sensor is woken by whatever the
/// expression reads. Declare a Param<Object> with FieldHint::Object; it gives a false object if there is none.
template <class T> class Param {
public:
    /// A text lasts until a property is next written.
    using Given = std::conditional_t<std::is_same_v<T, std::string>, std::string_view, T>;

    Param(T fixed = {}) : m_fixed(std::move(fixed)) { m_formula.givesObject = std::is_same_v<T, Object>; }

    /// Null if the value is worked out in play.
    const T* fixed() const { return m_formula.expression ? nullptr : &m_fixed; }

    /// After a fault it gives the field's default, and `call` has failed: check that before changing anything.
    Given operator()(Evaluation& call, const Subject& subject) const
    {
        Given result = m_fixed;
        if (m_formula.expression)
            m_formula.evaluate(call, subject.owner, result);
        return result;
    }

private:
    friend struct FieldTraits<Param>;

    T m_fixed;
    Formula m_formula;
};

} // namespace kiln::logic

template <class T> struct kiln::FieldTraits<kiln::logic::Param<T>> {
    static Value toValue([[maybe_unused]] const logic::Param<T>& param)
    {
        if constexpr (std::is_same_v<T, Object>)
            return std::string();
        else
            return FieldTraits<T>::toValue(param.m_fixed);
    }

    static logic::Param<T> fromValue([[maybe_unused]] const Value& value)
    {
        if constexpr (std::is_same_v<T, Object>)
            return {};
        else
            return FieldTraits<T>::fromValue(value);
    }

    static void* formulaOf(logic::Param<T>& param) { return &param.m_formula; }
};
