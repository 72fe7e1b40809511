#include "core/formats/ClipFile.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/formats/toml/RecordReader.h"
#include "core/formats/toml/RecordWriter.h"

#include <algorithm>
#include <map>

namespace kiln::keyframes {
namespace {

int lineOf(const toml::node& node)
{
    return static_cast<int>(node.source().begin.line);
}

/// The error has no location.
Result<> readKeyPart(const std::string& name, const Value& value, Keyframe& key)
{
    if (name == "value") {
        key.value = value;
    } else if (name == "time") {
        key.time = value.number().value_or(-1.0) + 0.0;
        if (key.time < 0.0 || key.time > latestTime)
            return Error{{}, concat("time needs a number of seconds from 0 to ", latestTime, ", not ", value.toml())};
    } else if (name == "interpolation") {
        const auto* const found =
            std::ranges::find(interpolationNames, value, [](const char* each) { return Value(each); });
        if (found == interpolationNames.end())
            return Error{{}, concat(R"(interpolation is "linear", "smooth" or "step", not )", value.toml())};
        key.interpolation = static_cast<Interpolation>(found - interpolationNames.begin());
    } else {
        return Error{
            {}, concat("a key has no '", name, "'", didYouMean(name, StringList{"time", "value", "interpolation"}))};
    }
    return {};
}

Result<Keyframe> readKey(const toml::node& node, const std::string& file)
{
    Keyframe key{.line = lineOf(node)};
    const toml::table* table = node.as_table();
    if (table) {
        for (const auto& [name, part] : inFileOrder(*table)) {
            if (const Result<> read = readKeyPart(std::string(name->str()), toValue(*part), key); !read)
                return Error{{file, lineOf(*part)}, read.error().message};
        }
    }
    if (!table || !table->contains("time") || !table->contains("value"))
        return Error{{file, key.line}, "a key needs a time and a value, as in { time = 1, value = 2 }"};
    return key;
}

Result<> readTrack(FieldKey field, const toml::node& keys, Clip& clip)
{
    KeyTrack track{.field = field, .line = lineOf(keys)};
    if (field.field.empty() || !keys.is_array())
        return Error{{clip.file, track.line},
                     "a track is a whole field and its keys, as in Light.range = [{ time = 0, value = 5 }]"};
    for (const toml::node& node : *keys.as_array()) {
        Result<Keyframe> key = readKey(node, clip.file);
        if (!key)
            return key.error();
        if (track.find(key->time))
            return Error{{clip.file, key->line}, concat(field.text(), " has two keys at ", key->time, " s")};
        track.insert(std::move(*key));
    }
    clip.tracks.push_back(std::move(track));
    return {};
}

Result<> readTracks(const toml::table& tracks, Clip& clip)
{
    for (const auto& [group, node] : inFileOrder(tracks)) {
        if (!node->is_table()) {
            if (Result<> read = readTrack(FieldKey::bare(group->str()), *node, clip); !read)
                return read;
            continue;
        }
        for (const auto& [field, keys] : inFileOrder(*node->as_table())) {
            if (Result<> read = readTrack({group->str(), field->str()}, *keys, clip); !read)
                return read;
        }
    }
    std::ranges::stable_sort(clip.tracks, {}, &KeyTrack::line);
    return {};
}

void takeComments(RecordReader& reader, Clip& clip)
{
    std::map<Record::Comment*, Record> holders; // The placer deals in Records.
    const auto anchor = [&](int line, Record::Comment& comment) {
        reader.comments().anchor(line, holders[&comment], {});
    };
    if (const toml::node* format = reader.root().get("format"))
        anchor(lineOf(*format), clip.formatComment);
    if (const toml::node* tracks = reader.root().get("tracks"))
        anchor(lineOf(*tracks), clip.tracksComment);
    for (KeyTrack& track : clip.tracks) {
        anchor(track.line, track.comment);
        for (Keyframe& key : track.keys)
            anchor(key.line, key.comment);
    }
    clip.footer = reader.comments().place();
    for (auto& [comment, holder] : holders)
        *comment = holder.commentFor({});
}

void writeCommented(std::string& out, std::string_view indent, std::string_view text, const Record::Comment& comment)
{
    for (const std::string& above : comment.above)
        out += concat(indent, above, '\n');
    out += concat(indent, text, comment.beside.empty() ? "" : " ", comment.beside, '\n');
}

std::string textOf(const Keyframe& key)
{
    std::string text = concat("{ time = ", key.time, ", value = ", key.value.toml());
    if (key.interpolation != Interpolation::Linear)
        text += concat(", interpolation = \"", interpolationNames[static_cast<std::size_t>(key.interpolation)], '"');
    return text + " },";
}

} // namespace

Result<Clip> parseClip(std::string_view text, const std::string& file)
{
    Diagnostics unused;
    Result<RecordReader> reader = RecordReader::open(text, file, unused);
    if (!reader)
        return reader.error();
    Clip clip{file};
    for (const auto& [key, node] : inFileOrder(reader->root())) {
        if (key->str() == "format")
            continue;
        if (key->str() != "tracks" || !node->is_table())
            return Error{reader->locate(*key),
                         concat("a clip has a format and a [tracks] table; '", key->str(), "' is neither")};
        if (const Result<> read = readTracks(*node->as_table(), clip); !read)
            return read.error();
    }
    takeComments(*reader, clip);
    return clip;
}

std::string canonicalText(const Clip& clip)
{
    std::string out;
    writeCommented(out, "", concat("format = ", fileFormat), clip.formatComment);
    out += '\n';
    writeCommented(out, "", "[tracks]", clip.tracksComment);
    for (const KeyTrack& track : clip.tracks) {
        writeCommented(out, "", track.field.text() + " = [", track.comment);
        for (const Keyframe& key : track.keys)
            writeCommented(out, "    ", textOf(key), key.comment);
        out += "]\n";
    }
    writeFooter(out, clip.footer);
    return out;
}

} // namespace kiln::keyframes
