#pragma once

#include <deque>
#include <string>
#include <vector>

namespace kiln {

class GlslNames;

struct GeneratedLine {
    std::string text;
    int origin = 0; ///< The line of the graph's file that it stands for.
};

/// One step of a calculation: GLSL with gaps for the results of earlier steps.
struct GlslTerm {
    enum class Form {
        Plain,    ///< Written in place if it is short and used once.
        Named,    ///< The user gave it a name, which it keeps unless it is all there is to an assignment.
        Variable, ///< A call may write to it. With no text, it starts unset.
        Call,     ///< It writes to some of its operands, so it is a statement of its own.
    };

    std::vector<std::string> pieces; ///< The text round the operands, so one more than those.
    std::vector<GlslTerm*> operands;
    GlslTerm* after = nullptr; ///< A Call that must have run.
    Form form = Form::Plain;
    std::string type;
    std::string name;   ///< For its variable, if it gets one,
    std::string suffix; ///< and what to add if that is taken.
    int origin = 0;

    bool isNeeded = false;
    bool isAssigned = false;
    int uses = 0;
    std::string text; ///< What stands for it in later terms, once it is written.
};

/// Writes the body of a function as a person would: nothing that is not needed, nothing worked out twice, and
/// variables and parentheses only where they help.
class FunctionWriter {
public:
    /// Its operands must have been added.
    GlslTerm* add(GlslTerm term) { return &m_terms.emplace_back(std::move(term)); }
    /// `operation` is "=" or "+=". Every term sees the targets as they were before any assignment.
    void assign(std::string target, std::string operation, GlslTerm* value, int origin);

    /// Call once. The lines are not indented.
    std::vector<GeneratedLine> write(GlslNames& names) &&;

private:
    struct Assignment {
        std::string target;
        std::string operation;
        GlslTerm* value;
        int origin;
    };

    void countUses();
    void writeTerm(GlslTerm& term, GlslNames& names);
    void declare(GlslTerm& term, GlslNames& names);

    std::deque<GlslTerm> m_terms; ///< Each after those that it needs.
    std::vector<Assignment> m_assignments;
    std::vector<GeneratedLine> m_lines;
};

} // namespace kiln
