#pragma once

#include "script/calls/Datum.h"
#include "script/calls/Keys.h"

struct KilnCall {};

namespace kiln::script {

/// One run of a module's function: all that it can ask and do, whatever its language.
/// This checks and sorts the operations. What they work on is a running scene or a snapshot.
class Call : public KilnCall {
public:
    using Arguments = std::span<const Datum>;

    static const KilnApi& api();

    virtual ~Call() = default;

    Result<Datum> invoke(std::string_view operation, Arguments arguments);

    virtual KilnObject owner() const = 0;
    virtual Result<Datum> get(KilnObject object, const ValueKey& key) = 0;
    virtual Result<> set(KilnObject object, const ValueKey& key, const Datum& datum) = 0;

    Datum given; ///< What the operation "given" has: a plugin's target and fields.
    Datum taken; ///< What "give" has left.

protected:
    struct Clock {
        std::uint64_t tick = 0;
        double time = 0.0;
        double step = 0.0;
    };

    virtual Clock clock() const = 0;
    virtual StringList sensorNames() const = 0;
    virtual StringList actuatorNames() const = 0;
    virtual Datum sensor(std::size_t index) = 0;

    virtual bool isAlive(KilnObject object) const = 0;
    // These need a live object.
    virtual bool has(KilnObject object, const ValueKey& key) = 0;
    virtual std::string idOf(KilnObject object) = 0;
    virtual StringList propertyNames(KilnObject object) = 0;
    virtual Datum::List children(KilnObject object) = 0;

    enum class Among { All, Named, Tagged };
    virtual Datum::List objects(Among among, const std::string& text) = 0;

    /// An operation that changes the game, whose arguments have their types.
    virtual Result<> perform(std::string_view operation, Arguments arguments) = 0;
    /// One that asks what only the running game knows.
    virtual Result<Datum> ask(std::string_view operation, Arguments arguments) = 0;

    /// One that only code that edits a project has.
    virtual Result<Datum> edit(std::string_view operation, Arguments arguments);

    static int lineIn(const Datum& datum);
    static Error ended();
    static Error lacks(const std::string& label, const ValueKey& key, const StringList& properties);

private:
    Result<Datum> read(std::string_view operation, Arguments arguments);
    int32_t answer(Result<Datum> outcome, KilnValue* result);

    Datum m_answer;
    std::forward_list<std::vector<KilnValue>> m_lists;
};

} // namespace kiln::script
