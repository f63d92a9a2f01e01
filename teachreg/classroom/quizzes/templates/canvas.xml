<?xml version="1.0" encoding="UTF-8"?>
{% macro html(content) %}<material><mattext texttype="text/html">{{ content|forceescape }}</mattext></material>{% endmacro %}
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro full_marks() %}<setvar action="Set" varname="SCORE">100</setvar>{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ ident }}" title="{{ title }}">
<qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
<section ident="root_section">
{% for section in sections %}
{% set group = ident ~ "_" ~ loop.index %}
<section ident="{{ group }}" title="{{ section.name }}">
<selection_ordering><selection>
  <selection_number>1</selection_number>
  <selection_extension><points_per_item>{{ section.marks }}</points_per_item></selection_extension>
</selection></selection_ordering>
{% for each in section.versions %}
{% set item = group ~ "_" ~ loop.index %}
<item ident="{{ item }}" title="{{ section.name }}, version {{ loop.index }}">
  <itemmetadata><qtimetadata>{{ field("question_type", each.kind ~ "_question") }}{{ field("points_possible", section.marks) }}</qtimetadata></itemmetadata>
  <presentation>
    {{ html(each.text) }}
    {% if each.options %}
    <response_lid ident="response1" rcardinality="Single"><render_choice>
      {% for option, _, _ in each.options %}
      <response_label ident="{{ item }}_{{ loop.index }}">{{ html(option) }}</response_label>
      {% endfor %}
    </render_choice></response_lid>
    {% else %}
    <response_str ident="response1" rcardinality="Single">
      <render_fib{% if each.limits %} fibtype="Decimal"{% endif %}><response_label ident="answer1"/></render_fib>
    </response_str>
    {% endif %}
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    <respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
    {% for _ in each.options %}
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response1">{{ item }}_{{ loop.index }}</varequal></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="{{ item }}_{{ loop.index }}_fb"/>
    </respcondition>
    {% endfor %}
    {% for _, is_right, _ in each.options %}
    {% if is_right %}
    <respcondition continue="No"><conditionvar><varequal respident="response1">{{ item }}_{{ loop.index }}</varequal></conditionvar>{{ full_marks() }}</respcondition>
    {% endif %}
    {% endfor %}
    {% if each.limits %}
    <respcondition continue="No">
      <conditionvar><or>
        <varequal respident="response1">{{ each.limits[1] }}</varequal>
        <and><vargte respident="response1">{{ each.limits[0] }}</vargte><varlte respident="response1">{{ each.limits[2] }}</varlte></and>
      </or></conditionvar>
      {{ full_marks() }}
    </respcondition>
    {% endif %}
  </resprocessing>
  <itemfeedback ident="general_fb"><flow_mat>{{ html(each.solution) }}</flow_mat></itemfeedback>
  {% for _, _, reply in each.options %}
  <itemfeedback ident="{{ item }}_{{ loop.index }}_fb"><flow_mat>{{ html(reply) }}</flow_mat></itemfeedback>
  {% endfor %}
</item>
{% endfor %}
</section>
{% endfor %}
</section>
</assessment>
</questestinterop>
