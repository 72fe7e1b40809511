#include "import/legacy/logic/Expressions.h"

#include "core/base/Text.h"
#include "logic/syntax/Lexer.h"

namespace kiln::legacy {
namespace {

using Type = Translation::Type;
using Binding = Translation::Binding;

Translation made(Type type, std::string text, Binding binding, std::initializer_list<const Translation*> parts)
{
    Translation whole{type, std::move(text), binding};
    for (const Translation* part : parts) {
        if (part->type == Type::Error)
            return *part;
        std::ranges::copy_if(part->guards, std::back_inserter(whole.guards), [&whole](const std::string& guard) {
            return std::ranges::count(whole.guards, guard) == 0;
        });
    }
    return whole;
}

bool mayBe(const Translation& value, Type type)
{
    return value.type == type || value.type == Type::Unknown || value.type == Type::Error;
}

bool mayBeNumber(const Translation& value)
{
    return mayBe(value, Type::Int) || value.type == Type::Float;
}

Translation infix(Type type, const Translation& left, std::string_view symbol, const Translation& right,
                  Binding binding)
{
    const auto tighter = static_cast<Binding>(static_cast<int>(binding) + 1);
    // Kiln would take a row of comparisons for Python's.
    const std::string text = concat(left.within(binding == Binding::Comparison ? tighter : binding), ' ', symbol, ' ',
                                    right.within(tighter));
    return made(type, text, binding, {&left, &right});
}

Translation arithmetic(const Translation& left, std::string_view symbol, const Translation& right)
{
    if (symbol == "+" && (left.type == Type::Text || right.type == Type::Text))
        return infix(Type::Text, left, symbol, right, Binding::Sum);
    if (!mayBeNumber(left) || !mayBeNumber(right))
        return Translation::error(concat("'", symbol, "' needs numbers"));
    const Type type = !left.isNumber() || !right.isNumber() ? Type::Unknown
                      : left.type == right.type             ? left.type
                                                            : Type::Float;
    Translation result =
        infix(type, left, symbol, right, symbol == "+" || symbol == "-" ? Binding::Sum : Binding::Product);
    if (result.type == Type::Error || (symbol != "/" && symbol != "%"))
        return result;

    if (symbol == "%" || type == Type::Int) {
        result.text = symbol == "%" ? concat("remainder(", left.text, ", ", right.text, ')')
                                    : concat("truncate(", result.text, ')');
        result.binding = Binding::Atom;
    }
    const std::optional<double> divisor = parseNumber(right.text);
    if (!divisor)
        result.guards.push_back(concat(right.within(Binding::Sum), " != 0"));
    return divisor == 0.0 ? Translation::error("it divides by zero") : result;
}

class Translator {
public:
    Translator(std::string_view source, const std::function<Translation(const std::string&)>& lookUp)
        : m_rest(source)
        , m_lookUp(lookUp)
    {
        advance();
    }

    Translation whole()
    {
        const Translation result = operation(0);
        return m_token.empty() || result.type == Type::Error
                   ? result
                   : Translation::error(concat("'", m_token, "' is unexpected"));
    }

private:
    static bool isLetterOrDigit(char each)
    {
        return std::isalnum(static_cast<unsigned char>(each)) != 0 || each == '_';
    }

    std::size_t tokenLength() const
    {
        if (m_rest.starts_with('"'))
            return std::min(m_rest.find('"', 1), m_rest.size() - 1) + 1;
        const bool isNumber = std::isdigit(static_cast<unsigned char>(m_rest.front())) != 0;
        std::size_t length = 0;
        while (
            length < m_rest.size()
            && (isLetterOrDigit(m_rest[length])
                || (isNumber
                    && (m_rest[length] == '.' || (m_rest[length] == '-' && std::tolower(m_rest[length - 1]) == 'e')))))
            ++length;
        constexpr std::array<std::string_view, 6> pairs{"==", "!=", "<=", ">=", "&&", "||"};
        return length > 0 ? length : std::ranges::count(pairs, m_rest.substr(0, 2)) + 1;
    }

    std::string advance()
    {
        m_rest = trim(m_rest);
        const std::string_view token = m_rest.substr(0, m_rest.empty() ? 0 : tokenLength());
        m_rest.remove_prefix(token.size());
        return std::exchange(m_token, std::string(token));
    }

    bool accept(std::string_view token)
    {
        const bool isThere = lowerCase(m_token) == token;
        if (isThere)
            advance();
        return isThere;
    }

    Translation operation(std::size_t level)
    {
        constexpr std::array<std::string_view, 5> levels{"or || |", "and && &", "== = != < > <= >=", "+ -", "* / %"};
        if (level == levels.size())
            return unary();
        Translation left = operation(level + 1);
        while (left.type != Type::Error && std::ranges::count(split(levels[level], ' '), lowerCase(m_token)) > 0) {
            const std::string symbol = advance();
            left = combine(left,
                           level == 0      ? "or"
                           : level == 1    ? "and"
                           : symbol == "=" ? "=="
                                           : symbol,
                           operation(level + 1));
        }
        return left;
    }

    Translation unary()
    {
        constexpr int deepest = 20;
        if (m_depth == deepest)
            return Translation::error("it is nested too deeply");
        ++m_depth;
        Translation result = prefixed();
        --m_depth;
        return result;
    }

    Translation prefixed()
    {
        if (accept("not") || accept("!")) {
            const Translation part = unary();
            return part.type == Type::Text
                       ? Translation::error("'not' does not take text")
                       : made(Type::Bool, "not " + part.within(Binding::Not), Binding::Not, {&part});
        }
        if (m_token != "-" && m_token != "+")
            return atom();
        const bool negates = advance() == "-";
        const Translation part = unary();
        if (!mayBeNumber(part))
            return Translation::error("only a number has a sign");
        return negates ? made(part.type, '-' + part.within(Binding::Atom), Binding::Sign, {&part}) : part;
    }

    Translation atom()
    {
        if (accept("(")) {
            const Translation inner = operation(0);
            return accept(")") || inner.type == Type::Error ? inner : Translation::error("a bracket is not closed");
        }
        if (accept("if"))
            return choice();
        const std::string token = advance();
        if (const std::string word = lowerCase(token); word == "true" || word == "false")
            return {Type::Bool, word};
        if (token.size() >= 2 && token.starts_with('"') && token.ends_with('"'))
            return {Type::Text, logic::quote(unescaped(token.substr(1, token.size() - 2)))};
        if (const std::optional<std::int64_t> whole = parseInteger(token))
            return {Type::Int, concat(*whole)};
        if (!token.empty() && std::isalpha(static_cast<unsigned char>(token.front())) != 0)
            return m_lookUp(token);
        const std::optional<double> number = parseNumber(token);
        return number ? Translation{Type::Float, Value(*number).toml()}
                      : Translation::error(token.empty() ? "it ends too soon" : concat("'", token, "' is unexpected"));
    }

    static std::string unescaped(std::string text)
    {
        for (std::size_t at = text.find("\\n"); at != std::string::npos; at = text.find("\\n", at))
            text.replace(at, 2, "\n");
        return text;
    }

    Translation choice()
    {
        const auto after = [this](std::string_view token) {
            return accept(token) ? operation(0) : Translation::error("if() needs three values");
        };
        const Translation test = after("(");
        const Translation first = after(",");
        const Translation second = after(",");
        const Type type = first.type == second.type               ? first.type
                          : first.isNumber() && second.isNumber() ? Type::Float
                                                                  : Type::Unknown;
        Translation result = made(type, concat("if(", test.text, ", ", first.text, ", ", second.text, ')'),
                                  Binding::Atom, {&test, &first, &second});
        if (result.type != Type::Error && (!accept(")") || !mayBe(test, Type::Bool)))
            return Translation::error("if() needs true or false, and two values");
        return result;
    }

    std::string_view m_rest;
    std::string m_token; ///< Empty at the end.
    int m_depth = 0;
    const std::function<Translation(const std::string&)>& m_lookUp;
};

} // namespace

Translation::Type Translation::typeOf(const Value& value)
{
    return value.getIf<bool>()           ? Type::Bool
           : value.getIf<std::int64_t>() ? Type::Int
           : value.getIf<double>()       ? Type::Float
                                         : Type::Text;
}

std::string Translation::within(Binding loosest) const
{
    return binding < loosest ? concat('(', text, ')') : text;
}

std::string Translation::guarded(const std::string& failure) const
{
    if (type == Type::Error)
        return failure;
    return guards.empty() ? text : concat("if(", join(guards, " and "), ", ", text, ", ", failure, ')');
}

Translation combine(const Translation& left, std::string_view symbol, const Translation& right)
{
    if (left.type == Type::Error || right.type == Type::Error)
        return left.type == Type::Error ? left : right;
    if (symbol == "or" || symbol == "and") {
        return mayBe(left, Type::Bool) && mayBe(right, Type::Bool)
                   ? infix(Type::Bool, left, symbol, right, symbol == "or" ? Binding::Or : Binding::And)
                   : Translation::error(concat("'", symbol, "' needs true or false on both sides"));
    }
    if (symbol.find_first_of("=<>") == std::string_view::npos)
        return arithmetic(left, symbol, right);
    const bool areAlike = left.type == right.type || left.type == Type::Unknown || right.type == Type::Unknown
                          || (left.isNumber() && right.isNumber());
    return areAlike ? infix(Type::Bool, left, symbol, right, Binding::Comparison)
                    : Translation::error("it compares values of different types");
}

Translation translate(std::string_view expression, const std::function<Translation(const std::string&)>& lookUp)
{
    constexpr std::size_t longest = 1024; // Blender has room for 128 letters.
    return expression.size() > longest ? Translation::error("it is too long") : Translator(expression, lookUp).whole();
}

} // namespace kiln::legacy
