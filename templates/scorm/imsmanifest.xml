<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{{ identifier }}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="carom-course">
    <organization identifier="carom-course">
      <title>{{ title }}</title>
      {#- Moodle keeps learners' work under the item's identifier, so that must never change. #}
      <item identifier="carom-unit" identifierref="carom-files" isvisible="true">
        <title>{{ title }}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="carom-files" type="webcontent" adlcp:scormtype="sco" href="{{ shell }}">
      {%- for file in files %}
      <file href="{{ file }}"/>
      {%- endfor %}
    </resource>
  </resources>
</manifest>
