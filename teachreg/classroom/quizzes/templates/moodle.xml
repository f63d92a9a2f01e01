<?xml version="1.0" encoding="UTF-8"?>
{% macro html(tag, content) %}<{{ tag }} format="html"><text>{{ content|forceescape }}</text></{{ tag }}>{% endmacro %}
<quiz>
{% for category, versions in categories.items() %}
<question type="category"><category><text>$course$/top/{{ category }}</text></category></question>
{% for each in versions %}
<question type="{{ each.kind }}">
  <name><text>{{ each.name }}</text></name>
  <questiontext format="html">
    <text>{{ each.text|forceescape }}</text>
    {% for name, content in each.files.items() %}
    <file name="{{ name }}" path="/" encoding="base64">{{ content }}</file>
    {% endfor %}
  </questiontext>
  {{ html("generalfeedback", each.solution) }}
  <defaultgrade>{{ each.marks }}</defaultgrade>
  {% if each.kind == "multichoice" %}
  <single>true</single><shuffleanswers>false</shuffleanswers><answernumbering>abc</answernumbering>
  {% elif each.kind == "essay" %}
  <responseformat>editor</responseformat><responsefieldlines>5</responsefieldlines>
  {{ html("graderinfo", each.solution) }}
  {% endif %}
  {% for option, is_right, reply in each.options %}
  <answer fraction="{{ 100 if is_right else 0 }}" format="html"><text>{{ option|forceescape }}</text>{{ html("feedback", reply) }}</answer>
  {% endfor %}
  {% for answer in each.answers %}
  <answer fraction="{{ 100 if answer.is_right else 0 }}"><text>{{ answer.value }}</text><tolerance>{{ answer.tolerance }}</tolerance>{{ html("feedback", answer.reply) }}</answer>
  {% endfor %}
</question>
{% endfor %}
{% endfor %}
</quiz>
