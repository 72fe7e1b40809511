#pragma once

#include "tools/shop/Job.h"
#include "tools/shop/install/LocalFiles.h"

namespace kiln::shop {

struct Request {
    enum class Action { Install, Update, Remove, AddShop, ForgetShop };

    Action action = Action::Install;
    /// With none, Install restores what the lock pins, and Update renews all.
    Ranges packages;
    /// An address, or empty. The project remembers it.
    std::string shop;
    /// Whether changed files of the packages concerned are put back, where they could be kept.
    bool revertsChanges = false;
};

/// What the user has agreed to.
struct Consent {
    bool toCode = false;
    bool toLosses = false;
};

/// A change to a project's packages, with all that it needs fetched and verified. The user sees what it would do before
/// any file of it is in the project, where a trusted editor or a running game would take it up.
class Plan {
public:
    static Result<Plan> prepare(const std::filesystem::path& project, const Request& request, const Job& job);

    /// The project's paths of the code that would come.
    StringList code() const;
    /// Those of the user's own work that would be overwritten or removed.
    StringList losses() const;
    /// Whole sentences.
    const StringList& notes() const { return m_notes; }
    /// A line for each change, such as "Updated door 1.0.0 to 1.1.0". Empty if there is nothing to do.
    StringList outcome() const;

    /// Does all of it or nothing. Fails without the consent that it needs, and if the files have changed meanwhile.
    Result<> apply(Consent consent, const Job& job) const;

private:
    struct Step {
        std::string name;
        Files files; ///< None if the package goes.
        LocalFiles local;
        LocalFiles::Fate fate;
    };

    Result<> choose(const Request& request, const Job& job);
    Result<> chooseVersions(const Request& request, const Job& job);
    Result<> chooseRemoval(const Ranges& packages);
    Result<> chooseShops(const Request& request, const Job& job);
    Result<> addStep(const std::string& name, const Request& request, const Job& job);
    void noteBrokenUses();
    Result<> checkUnchanged() const;

    std::filesystem::path m_project;
    Lock m_before;
    Lock m_after;
    std::vector<Step> m_steps;
    StringList m_notes;
};

/// Takes back a change that was cut short, if there is one. Gives what the user should know of that.
Result<StringList> recover(const std::filesystem::path& project);

/// The folder of the project that a path is in.
Result<std::filesystem::path> projectAround(const std::filesystem::path& path);

/// One a line, and at most a screenful.
std::string listPaths(const StringList& paths);

} // namespace kiln::shop
