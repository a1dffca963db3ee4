<#-- The portal resets passwords, so that its own limits, mail and branding apply. -->
<#macro content>
  <#if (client.baseUrl)?has_content>
    <p class="portal-help"><a href="${client.baseUrl}forgot-password">Forgot password?</a></p>
  </#if>
</#macro>
